"""The three bosses: their models, clips and hitboxes, and the atlas that they share."""
