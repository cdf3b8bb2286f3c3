game: roadhog
name: Multi-storey
author: Coverdisc
speed: 2
sky: night
map: |
  ................
  ................
  ............CC..
  ...........CCCC.
  ................
  .......X........
  ......FU......U.
  ..GGGGGU......U.
  .......U....U.U.
  GGGGG..U....UHUH
  .......U...H####
  S......U.BT#####
