game: roadhog
name: Head in the clouds
author: Coverdisc
speed: 2
sky: dawn
map: |
  ................
  ..............A.
  ..A...........F.
  ............CCCC
  .CC.............
  .........CCCCCCC
  ...........CCC..
  ................
  ....CCCCCCCCCCCC
  ......CCC...CC..
  .........P.M..P.
  S.....THBEEEEEEE
