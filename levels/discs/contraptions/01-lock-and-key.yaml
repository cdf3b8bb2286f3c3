# Keys and a door: a counter keeps the tally, and the door watches the counter.
version: 1
game: roadhog
name: Lock and key
author: Coverdisc
speed: 1.5
sky: day
map: |
  ................
  ................
  .CC.............
  ............CCC.
  ................
  .............Y..
  ...........N.Z.N
  ...........ZNZNZ
  ...........ZQZQZ
  .....K.....DFZZZ
  ........EEEEEEEE
  S..K....EEEEEEEE
script:
  - when: start
    do:
      - say: The door has two locks. Run the road into each key to pick it up.
      - show: keys
  - when: {reaches: [3, 11]}
    do:
      - remove: [3, 11]
      - add: [keys, 1]
      - points: 100
  - when: {reaches: [5, 9]}
    do:
      - remove: [5, 9]
      - add: [keys, 1]
      - points: 100
  - when: {count: [keys, 2]}
    do:
      - say: Click, clunk! The door swings open.
      - remove: [11, 9]
      - place: [11, 9, "-"]
scenery:
  key:
    letter: K
    picture: |
      ....................
      ....................
      ..............g.....
      .............ggg....
      ....000.......g.....
      ...0lmm0............
      ..0gmlll0...........
      .0mllllll0000000000.
      0lmll0llmmmmmmmmmmm0
      0lml0.0llllllllllll0
      0lml0.0llllllllllll0
      0llll0llll000ll00ll0
      .0lllllll0..0ll00ll0
      ..0llluu0...0ll00ll0
      ...0uul0.....00.0ll0
      ....000..........00.
      ....................
      ....................
      ....................
      ....................
  door:
    letter: D
    picture: |
      7777777000000777777h
      ddddd00uuuuuu00ddddh
      dddd0uuuutuuuuu0dddh
      ddd0utuuutuuutuu0dch
      hh0uutuuutuuutuuu0hh
      700uutuuutuuutuuu007
      d0uuutuuutuuutuuuu0d
      d0h7hhhh7hhh7hhh7h0d
      d0hhhhhhhhhhhhhhhh0d
      h0uuutummlllltuuuu0h
      70uuutull00lltuuuu0h
      d0uuutull00lltuuuu0h
      c0uuutullttlltuuuu0h
      d0uuutullttlltuuuu0h
      h0uuutullttlltuuuu0h
      70uuutulllllltuuuu07
      d0h7hhhh7hhh7hhh7h0d
      d0hhhhhhhhhhhhhhhh0d
      d0uuutuuutuuutuuuu0d
      h0uuutuuutuuutuuuu0h
  stone:
    letter: Z
    picture: |
      777777777h777777777h
      dddddddddhdddddddddh
      dddddddddhdddddddddh
      dddddddddhddddddddch
      hhhhhhhhhhhhhhhhhhhh
      7777h777777777h77777
      ddddhdddddddcdhddddd
      ddddhdddcdddddhddddd
      ddcdhdddddddddhddddd
      hhhhhhhhhhhhhhhhhhhh
      777777777h777777777h
      dddddddddhdddddddddh
      cddddddddhdddddddddh
      dddddddddhdddddddddh
      hhhhhhhhhhhhhhhhhhhh
      7777h777777777h77777
      ddddhdddddddddhddddd
      ddddhdddddddddhddddd
      ddddhdddddddddhddddd
      hhhhhhhhhhhhhhhhhhhh
  battlement:
    letter: N
    picture: |
      ....................
      ....................
      ....................
      ....................
      ....................
      7777h7h......7h77777
      ddddhdh......7hddddd
      ddddhdh......7hddddd
      ddcdhdh......7hddddd
      hhhhhhh......7hhhhhh
      777777h......777777h
      ddddddh......7dddddh
      cdddddd777777ddddddh
      dddddddddhdddddddddh
      hhhhhhhhhhhhhhhhhhhh
      7777h777777777h77777
      ddddhdddddddddhddddd
      ddddhdddddddddhddddd
      ddddhdddddddddhddddd
      hhhhhhhhhhhhhhhhhhhh
  window:
    letter: Q
    picture: |
      777777777h777777777h
      dddddddddhdddddddddh
      dddddddddhdddddddddh
      dddddddd1111ddddddch
      hhhhhhh11lt11hhhhhhh
      7777h711lltl11h77777
      ddddhd1llltll1hddddd
      ddddhd1lmmtml1hddddd
      ddcdhd1lmmtml1hddddd
      hhhhhh1lmmtml1hhhhhh
      7777771tttttt177777h
      dddddd1lmmtml1dddddh
      cddddd1llltll1dddddh
      dddddd1llltll1dddddh
      hhhhhh1llltll1hhhhhh
      7777h71llltll1h77777
      ddddhd11111111hddddd
      ddddh7777777777ddddd
      ddddhdddddddddhddddd
      hhhhhhhhhhhhhhhhhhhh
  flag:
    letter: Y
    picture: |
      .......000..........
      ......0lll0.........
      ......0lll0.........
      .......07i000.......
      .......07iiii000....
      .......07iiiiiii000.
      .......07iiiiiiiiii0
      .......07iiiiiiijj0.
      .......07iiiijjj00..
      .......07iijj000....
      .......07jj00.......
      .......0700.........
      .......070..........
      .......070..........
      .......070..........
      .......070..........
      .......070..........
      ......00700.........
      .....0hhhhh0........
      .....0hhhhh0........
