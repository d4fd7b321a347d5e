thousands-separator = ,

## Last Stand

mode-story = Story
mode-last-stand = Last Stand
mode-daily = Daily
north = N
east = E
south = S
west = W
wave = Wave { $wave }
wave-of = Wave { $wave }/{ $waves }
wave-cleared = Wave cleared. { $scrap } scrap!
overtime = Overtime
building-raided = They are at the door: { $building }!
building-taken = Lost: { $building }.
defender-fled = { $name } has had enough!
dawn = Dawn!
dawn-held = { $place } has held
dawn-dare = No more breaks. How long can you last?
dawn-leave = Call it a night
results-overtime = { $time } of overtime
results-wave = Fell in wave { $wave }
levels-no-last-stand = No Last Stand here
loadout-daily = Today's guns
loadout-daily-note = Everyone has these, and the same waves
loadout-daily-date = Until midnight, UTC

prepare-you = You
prepare-hint = The ink shows where they will walk. Drag barricades in to line them up.
prepare-income = +{ $scrap } after this wave
prepare-retake = Win it back
prepare-selling = Let go to sell it.
prepare-resting = Resting
prepare-posted = Posted
prepare-record = { $name }: rank { $rank }, morale { $morale }%. A wave off brings morale back.
prepare-undo = Undo
prepare-suggest = Build for me
prepare-start = Fight!

piece-wood = Wood
piece-steel = Steel
piece-workshop = Workshop
piece-rifleman = Rifleman
piece-sniper = Sniper
piece-gunner = Gunner
wood-blurb = Cheap, for long fences. It burns, and brutes go straight through.
steel-blurb = Stands up to brutes, blasts and fire.
workshop-blurb = Drop it on a building. Those next door then yield more scrap.
rifleman-blurb = Poisoned bursts, which go through any armour.
sniper-blurb = Long lines and big targets. Poor at anything crossing.
gunner-blurb = A spray that stops runners, at short range.

refusal-no-scrap = Not enough scrap. It comes from the buildings you hold.
refusal-outside-the-yard = That is too far out.
refusal-too-near = That is too close to you.
refusal-in-the-way = Something is in the way.
refusal-out-of-sight = You could not see them there.
refusal-no-one-fit = No one is fit for that post. Rescue more in the story.
refusal-no-more-posts = No more defenders can be posted at once.
refusal-no-more-barricades = There is no room for more barricades.
refusal-no-building = A workshop goes at the door of a building you hold.
refusal-pointless = There is no scrap for anything more.
