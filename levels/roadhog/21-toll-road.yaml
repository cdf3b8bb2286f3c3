game: roadhog
name: Toll road
author: Coverdisc
speed: 2.5
sky: day
map: |
  ................
  ................
  ................
  ..........CCC...
  ...............A
  ................
  ..............T.
  ...........U.TET
  ..........HUHEEE
  .........X###EEE
  .........X###EEE
  S........X--FEEE
script:
  - when: start
    do:
      - say: The barrier lifts once this road has earned 600 points. Take the scenic route.
  - when: {score: 300}
    do:
      - say: Half the toll is paid. Curves are worth two straights, and crossroads four.
  - when: {score: 500}
    do:
      - say: No more than 100 to go.
  - when: {score: 600}
    do:
      - say: Paid in full. Drive on!
      - remove: [9, 9]
      - remove: [9, 10]
      - remove: [9, 11]
