language: en
pipeline:
  - name: DucklingEntityExtractor
    dimensions: [number]
