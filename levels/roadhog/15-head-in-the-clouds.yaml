game: roadhog
name: Head in the clouds
author: Coverdisc
speed: 1.5
sky: dawn
map: |
  ................
  ...............A
  ..............F.
  ............CCCC
  A...............
  .........CCCCCCC
  ...........CCC..
  ................
  ....CCCCCCCCCCCC
  ......CCC...CC..
  .........P.M..P.
  S.....THBEEEEEEE
