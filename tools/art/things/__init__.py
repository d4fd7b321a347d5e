"""What a level puts in the player's way to be shot or collected, what the player builds, and the truck.

Colour says what a shot will do: red explodes, hazard stripes fall, and what glows all over is collected.
"""
