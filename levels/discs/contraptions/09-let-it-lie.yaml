# Stealth: the road cannot cross without some scaffolding on the dragon, but there is a limit. A
# start trigger that its guard holds back fires as soon as the guard allows.
version: 1
game: roadhog
name: Let it lie
author: Coverdisc
speed: 2
sky: night
map: |
  ................
  ................
  ................
  ................
  ................
  ...........I....
  ........Q.......
  ..............F.
  K....QQ..Q...KKK
  K...K.......KKKK
  K..KK......KKKKK
  S.KKK812348KKKKK
script:
  - when: start
    do:
      - say: Hush! The third piece to land on the dragon or its gold will wake it. Use the ledges.
      - set: [patience, 3]
      - show: patience
  - when: {lands: [5, 10]}
    do:
      - add: [patience, -1]
  - when: {lands: [6, 10]}
    do:
      - add: [patience, -1]
  - when: {lands: [7, 10]}
    do:
      - add: [patience, -1]
  - when: {lands: [8, 10]}
    do:
      - add: [patience, -1]
  - when: {lands: [9, 10]}
    do:
      - add: [patience, -1]
  - when: {lands: [10, 10]}
    do:
      - add: [patience, -1]
  - when: {reaches: [11, 5]}
    do:
      - remove: [11, 5]
      - points: 500
      - say: It will never miss one gem.
  - when: start
    unless: {patience: 2}
    do:
      - say: One eye flickers. Not another sound!
  - when: start
    unless: {patience: 1}
    do:
      - remove: [9, 11]
      - place: [9, 11, angry head]
      - lose: You woke the dragon.
scenery:
  tail:
    letter: "1"
    picture: |
      ....................
      ....................
      ....................
      ....................
      0...................
      l0..................
      ll00................
      llll0...............
      lllll00.............
      0llllll0............
      0llll00............0
      0lll0............00o
      0loo0...........0ooo
      .0oon0........00oooo
      .0onoo00000000oooooo
      ..0oonooooonoooopooo
      ..0oooooooopoooooooo
      ...00ooooooooooooooo
      .....0oooooooooooopo
      ......00oonpoopoonoo
  haunch:
    letter: "2"
    picture: |
      .................0..
      ................0l0.
      ...........0....0l0.
      .....0....0l0..0lll0
      ....0l0...0l0.00lll0
      ...0lll0.0lll0ooooon
      ...0lll000ooooooovvv
      ..0lllloooooovvvv222
      ..0lpooooovvv2222222
      .0oooooooo22222222vv
      0ooooonoooo222222v22
      ooooonooooo22222v222
      ooononooooo222vv2222
      onooopoooooo2v2oooo2
      oonooooooooo2oonoooo
      oonnpppppppooopnooon
      onoooooooooooononooo
      oooooooooooooooooooo
      ooaaooooooooaaaaaaaa
      onaaoooooogogaaaaaaa
  wing:
    letter: "3"
    picture: |
      ...0..............0.
      ..0l0....0.......0f0
      ..0l0...0l0....0..0f
      .0lll0..0l0...0l0.0f
      00lll0.0lll0..0l0..0
      novvv000lll0.0lll0.0
      vvvvvvooolll00lll0..
      2v22v2vooooo0lllll0.
      v22v222voooonollll0.
      222v2222vpooonoolll0
      222v2222voooooooo000
      222v22222voonnooooon
      22v2222222vooooooooo
      22v222noo22voooooooo
      22v2oooooooovoooopoo
      no2oooonooooooooopno
      ooooonoopoppppppoooo
      oopooononooooooooooo
      aaaaaaaaaaooooooooao
      aaaaaaaaaaoooooogogo
  head:
    letter: "4"
    picture: |
      .....0..............
      0...0f0.......ggggg.
      f0..0ff0.........g..
      ff00.0ff0.......g...
      ffff00ff0......g....
      fffffffff00...ggggg.
      0fffooopofo0........
      0foooooooooo0.......
      0opoooooooooo0......
      0nooooooooooo0......
      ooonoooooooooo00000.
      pooooo0ooo0oooonnoo0
      noooooo000ooooooooo0
      oooooooooooooooo0po0
      ooooooooooooooonooo0
      onooooooooooooooooo0
      oooooooooonooonoooo0
      noooooooppppppppppp0
      ooooopooooogooogono0
      ooooonooo0ooooooooo0
  angry head:
    letter: "5"
    picture: |
      .....0..............
      0...0f0.............
      f0..0ff0............
      ff00.0ff0...........
      ffff00ff0...........
      fffffffff00.........
      0fffooopofo0........
      0fooo00ooooo0.......
      0opoooo000ooo0......
      0noooomm0m00o0......
      ooonoomm0mmooo00000.
      pooooomm0mmoooonnoo0
      nooooomm0mmoooooooo0
      oooooooooooooooo0po0
      ooooooooooooooonooo0
      onooooooooooooooooo0
      ooooooooooiiiiiiiii0
      noooooooppiimmmmmmmm
      ooooopooooiiiiiiiii0
      ooooonooo0ooooooooo0
  gold:
    letter: "8"
    picture: |
      ....................
      ....................
      ........g...........
      .......ggg..........
      ........gt..........
      ........tltt........
      .......tullltt......
      ......tlmllmult.....
      .....tlmllluulmt....
      ....tlmllllllllt....
      ...tllulllllmlllt...
      ..tllmllllliiilmmt..
      ..tlllumllliiillmlt.
      .tllllmullliiiulmlt.
      .tlllrrmlmlullllullt
      .tlmlrrlllmmulmlllll
      tlllllllmlmulmmmllll
      tlmlumllulumlmlummll
      lluumlulumlmmlllulum
      lllmlulllllllmmllmll
  ledge:
    letter: Q
    picture: |
      77777777777777777777
      dddddddddddddddddddd
      hh1hhhhhh1h1hhhhhhhh
      hhhhhhhh11hhhhh1hh1h
      hhhhhhhhhhhh1hhh1hhh
      h1h1h1hhhhhhh1hhhh1h
      1hhh1hhhhhhh11hhh1hh
      1hhhhhhh1hh1hh1h11hh
      ...hh1h1hhhhhh1hhh..
      ...hhh1hh1hhhhhhh...
      ....hhhhh..h1hhhh...
      ....h1hh....h1h1....
      ....hhh1....hhhh....
      ....h11......hhh....
      .....hh......hhh....
      .....h.......h1.....
      ..............1.....
      ..............h.....
      ....................
      ....................
  basalt:
    letter: K
    picture: |
      111111011hh111h111h1
      1hh11101h1hh111h111h
      11h111011111h11h1111
      11111h0111h1111111h1
      1111100111h1111h111h
      1h00hh10h11111h111h1
      00hhh11100111h1h1000
      1h111hh1110110jj01hh
      h111h1h1h110jkhh1111
      11h11h1h11h011h11h11
      1h1hhh111101111h11h1
      1h1111111h0h11111111
      hh1h11111101111111h1
      11h111hh101h11h01111
      111h1000001111110011
      000001h1110111111h00
      111h111h1h101h111111
      11h1111111110111h111
      11111111hh1110111111
      11h111111111hh011111
  gem:
    letter: I
    picture: |
      ....................
      ................g...
      ...............g.g..
      .....0000000000.g...
      ....0vqqqqvvvvv0....
      ...0vqqqqvvvvvvv0...
      ..0vqqqqqvvvvvvvv0..
      ..0vqqqqvvvvvvvvv0..
      .0vqqqqqvvvvvvvvvv0.
      0vgggggggggggggggg20
      .0vvvvvvvvvv2222220.
      ..0vvvvvvvvv222220..
      ...0vvvvvvv222220...
      ....0vvvvvv22220....
      .....0vvvvv2220.....
      ......0vvvv220......
      .......0vv220.......
      ........0v20........
      .........00.........
      ....................
