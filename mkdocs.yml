# The English edition. `make` builds it and mkdocs.zh-TW.yml into one site.
INHERIT: site/bowdrill/material.yml
site_name: AI from the first spark
docs_dir: slides/en
site_dir: build/site/en # MkDocs erases this folder, and its default is our source folder.
theme:
  language: en
hooks: [site/course/hooks.py]
plugins:
  mkdocs-jupyter:
    include: ["*.ipynb"]
    include_source: true
    cache: false # Its cache would not notice a change to site/course/jupyter/.
  bowdrill:
    pages: all
    root: .
    execute: true
    notes: true # Teachers present from the published site.
    cell_seconds: 600
    editions: { en: English, zh-TW: 中文 }
    slide_options: { theme: bowdrill, navigationMode: linear }
    widgets:
      digit-pad: widgets/digit-pad.js
      training-lab: widgets/training-lab.js
nav:
  - index.md
  - Workshop: [welcome.md, supervised.md, bandits.md, games.md, wrap-up.md]
  - Foundations:
      [history.md, agents.md, search.md, local-search.md, uncertainty.md, bayes-nets.md, time.md, learning.md]
  - Reference: [glossary.md, tensorflow.ipynb]
