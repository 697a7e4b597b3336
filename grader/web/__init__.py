"""The service over HTTP: a JSON API, and pages rendered from the same records."""
