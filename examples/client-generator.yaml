# openapi-python-client generate --path openapi.yaml --config examples/client-generator.yaml
# It knows few media types, and without these would leave out uploads, pictures and downloads.
content_type_overrides:
  application/yaml: application/json
  application/zip: application/octet-stream
  image/png: application/octet-stream
  image/svg+xml: application/octet-stream
  text/csv: application/octet-stream
