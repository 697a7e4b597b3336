"""Giving attempts their results, on this machine or on a cluster."""
