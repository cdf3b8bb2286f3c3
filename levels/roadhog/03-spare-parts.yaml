game: roadhog
name: Spare parts
author: Coverdisc
speed: 1.5
sky: day
map: |
  ................
  ................
  ................
  .............CCC
  ...........GGGGG
  ............|..G
  ............+..G
  ...............G
  ...............G
  ...............G
  ..........X.7.LG
  S........FXr+J-G
script:
  - when: start
    do:
      - deal: "-J-JJ"
      - say: From now on you get what the bag gives you, and not every piece will fit.
  - when: {pieces: 1}
    do:
      - say: No use for a curve? Dump it out of the way, in the scrapyard or on road you have already built.
  - when: {reaches: [6, 11]}
    do:
      - say: Spread your spares about. If the pieces pile up to the top, the game is over.
