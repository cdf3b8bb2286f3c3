game: roadhog
name: Downhill
author: Coverdisc
speed: 1.5
sky: dawn
map: |
  ................
  ...........CC...
  ..........CCCC..
  ...............A
  ................
  ................
  .............M..
  ...........TEEET
  .........HEEEEEE
  .........EEEEEEE
  ...EEE...EEEEEEE
  S..EEE...FEEEEEE
script:
  - when: start
    do:
      - deal: "L|7"
      - say: A road only goes down through pieces laid in advance. Drop this curve just right of the mound.
  - when: {pieces: 1}
    do:
      - say: Build the way down from the bottom up. Stand this straight on the curve.
  - when: {pieces: 2}
    do:
      - say: Cap them with this curve. Then bring the road over the mound, and on to the finish.
