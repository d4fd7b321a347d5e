"""What every level's scripts share: the plan of what stands where, its export, the kit and the base atlas."""
