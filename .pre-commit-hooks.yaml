- id: rulebinder-check
  name: rulebinder check
  description: Checks the rules and recomputes their examples.
  entry: rulebinder check --strict
  language: python
  files: ^(content|locales|fonts)/
  pass_filenames: false
