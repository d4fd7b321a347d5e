"""How each gun fires and reloads. A clip's length follows assets/rules/weapons.ron.

Only a low strip of the screen is the gun's: nothing may rise above 8 degrees under the horizon. So a kick drives the
grip back and down as it lifts the muzzle, and a reload is played at arm's length, where the strip is taller.
"""
