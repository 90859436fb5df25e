- id: battleship-validate
  name: battleship validate
  description: Check Battleship board files.
  entry: battleship validate
  language: node
  # Boards share their extensions with much else, so by default only these are taken for boards.
  files: (?i)(\.board|(^|/)boards/.*\.(txt|csv|tsv|jsonl?|ya?ml))$
  exclude: (^|/)\.battleshiprc\.json$

- id: battleship-replay
  name: battleship replay
  description: Play saved Battleship games and scripts, and check every move.
  entry: battleship replay
  language: node
  files: (?i)(\.game|(^|/)games/.*\.txt)$
