"""The exercises that the service offers."""
