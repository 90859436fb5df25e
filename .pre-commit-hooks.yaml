- id: battleship-validate
  name: battleship validate
  description: Check Battleship board files.
  entry: battleship validate
  language: node
  # Boards share their extensions with much else, so by default only these are taken for boards.
  files: (\.board|(^|/)boards/.*\.(txt|csv|tsv|jsonl?))$
