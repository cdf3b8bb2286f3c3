game: roadhog
name: The old mine
author: Coverdisc
speed: 1.5
sky: night
map: |
  ................
  ................
  ..............CC
  ................
  ...........GGG..
  .............G..
  .............G..
  .............GHP
  ...EEEEEEEE.EEEE
  ..EEEEEEEEE.EEEE
  ..EEEEF.....EEEE
  S.EEEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: There is one way into the mine, so build it from the finish backwards.
