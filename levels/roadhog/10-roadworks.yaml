game: roadhog
name: Roadworks
author: Coverdisc
speed: 2
sky: day
map: |
  ................
  .CCC.........CC.
  ............CCCC
  ................
  ................
  ......X...X.....
  ......r-.-7.....
  ......|EEE|.....
  ....-.JEEE.....H
  ...|EEEEEEL.7.BE
  X..|EEEEEEEE..-F
  S-.JEEEOEEEEEEEE
script:
  - when: start
    do:
      - say: Somebody has been digging. Patch every hole, in any order you like.
