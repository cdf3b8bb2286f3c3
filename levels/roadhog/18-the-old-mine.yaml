game: roadhog
name: The old mine
author: Coverdisc
speed: 2
sky: night
map: |
  ................
  ..CC............
  .CCCC...........
  ................
  ..........GGGG..
  .............G..
  .............GH.
  .............GHP
  ...EEEEEEEE.EEEE
  ..EEEEEOEEE.EEOE
  ..EEEEF.....EEEE
  S.EOEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: There is one way into the mine, so build it from the finish backwards.
