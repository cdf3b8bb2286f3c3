# Pressure plates: any piece that locks on one sets it off, and the script lays road of its own.
version: 1
game: roadhog
name: The drawbridge
author: Coverdisc
speed: 1.5
sky: dawn
map: |
  ................
  ...CCC..........
  ................
  ................
  ..............I.
  ...........N..Z.
  ...........ZNNZN
  I..........ZQZQZ
  Z.........YZZZZZ
  Q.........YD-FZZ
  Z....EEE..ZZZZZZ
  S..EEEEEWKZZZZZZ
script:
  - when: start
    do:
      - say: Two red buttons work the gate. Drop a spare piece on each.
  - when: {lands: [0, 6]}
    do:
      - say: Down comes the drawbridge.
      - remove: [10, 8]
      - remove: [10, 9]
      - clear: [8, 9]
      - place: [8, 9, "-"]
      - clear: [9, 9]
      - place: [9, 9, "-"]
  - when: {lands: [14, 3]}
    do:
      - say: Up goes the portcullis.
      - remove: [11, 9]
      - place: [11, 9, "-"]
scenery:
  button:
    letter: I
    picture: |
      ....eeeeeeeeeeee....
      ...iiiiiiiiiiiiii...
      ...iiiiiiiiiiiiii...
      ...jjjjjjjjjjjjjj...
      .dddddddddddddddddd.
      .hhhhhhhhhhhhhhhhhh.
      dhhhhhhhhhhhhhhhhhhd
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
  drawbridge:
    letter: Y
    picture: |
      ...........09uuuuut0
      ...........09u7uuut0
      ...........09uuuuut0
      ...........0ttttttt0
      ...........09uuuuut0
      ...........09u7uuut0
      ...........09uuuuut0
      ...........0ttttttt0
      ...........09uuuuut0
      ...........09u7uuut0
      ...........09uuuuut0
      ...........0ttttttt0
      ...........09uuuuut0
      ...........09u7uuut0
      ...........09uuuuut0
      ...........0ttttttt0
      ...........09uuuuut0
      ...........09u7uuut0
      ...........09uuuuut0
      ...........0ttttttt0
  portcullis:
    letter: D
    picture: |
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      dddddddddddddddddddd
      hhhhhhhhhhhhhhhhhhhh
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      dddddddddddddddddddd
      hhhhhhhhhhhhhhhhhhhh
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      dddddddddddddddddddd
      hhhhhhhhhhhhhhhhhhhh
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      1dh111dh111dh111dh11
      17111171111711117111
      11111111111111111111
  crocodile:
    letter: K
    picture: |
      ..ppp...............
      .ponopp.....ppp.....
      ..poonop...pnnop....
      ...gpoonpppommoop...
      .....goooopo0moop...
      ......pgooooooooop..
      .ppgpgpppoooooooonp.
      pooooooooooooooooop.
      poooooooooooooooooop
      pooooooooooooooooooo
      rppppppppppppppppppp
      rrrrrrrrrrrrrrrrrrrr
      crrrrrrrrrrrrrrrrrrr
      rrrrrrrrrrrrrrrrrrrr
      crrrrrrcrrrrrrrrrrrr
      rrrcrrrrrrrrrrcrrrrr
      ssssssssssssssssssss
      ssssssssssssssssssss
      ssssssssssssssssssss
      ssssssssssssssssssss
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
