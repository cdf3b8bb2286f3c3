game: roadhog
name: Motorway
author: Coverdisc
speed: 6
bag: {straight: 4, curve: 2, crossroads: 1}
sky: day
map: |
  ................
  ................
  ...............A
  ................
  ................
  ...............U
  ..............UU
  ..............UU
  ..............UU
  ..............UU
  ......GGGG....FU
  S....EEWWEE..B##
script:
  - when: start
    do:
      - say: No speed limit.
