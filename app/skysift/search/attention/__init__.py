"""The reasons that `sift` has to look somewhere. Boxes are in frame pixels."""
