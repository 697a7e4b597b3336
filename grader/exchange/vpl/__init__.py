"""The files to upload to a VPL activity."""
