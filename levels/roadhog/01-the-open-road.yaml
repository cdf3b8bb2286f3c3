game: roadhog
name: The open road
author: Coverdisc
speed: 1.5
bag: {straight: 4, crossroads: 1}
sky: day
map: |
  ................
  ................
  ..........CC....
  .........CCCC..C
  ................
  ................
  ...........A....
  ..............M.
  ............TEEE
  ..........HEEEEE
  .........BEEEEEE
  S.......FEEEEEEE
script:
  - when: start
    do:
      - deal: "----+--"
      - say: Build a road from the start to the finish. Steer each piece left or right to the end of the road.
  - when: {pieces: 2}
    do:
      - say: Lined up? Plunge to drop the piece faster. You can still steer on the way down.
  - when: {pieces: 4}
    do:
      - say: The road goes straight over a crossroads, and scores 100 for it.
