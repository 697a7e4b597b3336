"""What runs inside VPL's jail."""
