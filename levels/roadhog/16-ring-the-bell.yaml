game: roadhog
name: Ring the bell
author: Coverdisc
speed: 2
sky: day
map: |
  ................
  ................
  ................
  ...........#...#
  ...........#.M.#
  ....A......#####
  ....+......##F##
  ..........X##|##
  ..........X##|##
  ..........X--J##
  ...BEEEWWWW#####
  S..EEEEEWWWEEEEE
script:
  - when: start
    do:
      - say: The castle is shut. Lead the road through the crossroads under the balloon to ring the bell.
  - when: {reaches: [4, 6]}
    do:
      - say: Ding dong! Up goes the portcullis.
      - remove: [10, 7]
      - remove: [10, 8]
      - remove: [10, 9]
