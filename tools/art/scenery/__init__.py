"""What every level's scripts share: the plan of what stands where, and its export."""
