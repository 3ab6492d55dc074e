# The look of the reading pages. `bowdrill build` uses it, and a mkdocs.yml can INHERIT it.
theme:
  name: bowdrill
  font: false # Nothing comes from another host.
  icon:
    logo: material/fire
  features: [navigation.footer, navigation.sections, toc.follow]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: toDark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: toLight }
plugins:
  search: {} # This is Material's own search only in a site that goes back to `name: material`.
  bowdrill: {} # The theme gets its styles and its search from the plugin.
extra:
  generator: false
validation:
  links:
    anchors: ignore
