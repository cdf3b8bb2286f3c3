game: roadhog
name: Up on the roof
author: Coverdisc
speed: 1.5
sky: dusk
map: |
  ................
  .............CCC
  ................
  ..............U.
  .............UU.
  .............UU.
  ...........F.UU.
  ...........#HUUH
  ...........#####
  .......HHHH#####
  ...HHHHEEEEEEEEE
  S..EEEEEEEEEEEEE
script:
  - when: start
    do:
      - say: Pieces rest on anything solid. Climb up and take the road across the rooftops.
  - when: {score: 300}
    do:
      - say: Stack pieces on end to climb the wall. The road may enter the finish from any side.
