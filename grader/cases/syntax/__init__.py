"""The lines of a `.cases` file, as each of VPL's two evaluators reads them."""
