# gdlint: disable=max-file-lines,max-returns,max-public-methods,class-definitions-order
extends RefCounted
## A bot's aim, exported by Aimy 0.3.0 for Godot 4.
##
## [codeblock]
## var aim = preload("aimy_aim.gd").new(number)  # once; give each bot its own number
## aim.update(delta, offset, velocity)  # each frame; aim.update(delta) if the target is unseen
## aim.view_yaw, aim.view_pitch, aim.fire  # where to look, and the trigger
## [/codeblock]
## Axes: Godot's, right-handed with y up. Yaw 0 looks along -z and 90 along -x, and pitch grows
## upward, so rotation_degrees = Vector3(view_pitch, view_yaw, 0). Degrees, metres and seconds.
## Within, x is ahead, y is left and z is up.

enum AimyHolding { NOTHING = 0, NO_TARGET = 1, REACTING = 2, OUT_OF_REACH = 3, BEYOND_STOPS = 4,
		BLOCKED = 5, MATE = 6, TOO_NEAR = 7, OFF_TARGET = 8, RESTING = 9 }

## Where to look. Once you call observe, it is where your own smoothing should head for.
var view_yaw: float
var view_pitch: float
## Once you call observe: the same as a turn to make in this frame, as a mouse would ask.
var request_yaw: float
var request_pitch: float
## The trigger is held. Your weapon decides whether it is loaded.
var fire: bool
## Why it is not firing, or 0.
var holding: AimyHolding
## How many rays wait for an answer. With no answers, the world is open ground.
var ray_count: int
## The target's size. With 0 it is a person's: 0.45 m.
var target_radius: float
## With 0 it is a person's: 1.75 m.
var target_height: float
## How far the target's feet are above the floor, if you know it. Below 0, it is judged.
var target_altitude: float
## From 0 to 1, or -1 for none. Change it with set_skill, which sets each part of it.
var skill: float
## How far the friction of its own body strays from 1.
var noise: float
## The largest random turn of a lesson.
var explore: float
## Of every length and speed that your game gives: 32 for Quake, 100 for centimetres.
var units_a_metre: float
## Of the bot's weapon; 0 hits at once.
var missile_speed: float
## The time between shots. The shorter it is, the poorer a shot is worth firing. 0 is taken
## for a second.
var reload_s: float
## The reach of its blast.
var splash: float
## How many times over the bot counts the harm that its own blast would do to it.
var self_harm: float
## The largest angle from the view at which a shot leaves, in degrees.
var spread: float
## How fast its missiles fall.
var gravity: float
## A missile's acceleration is −drag·velocity.
var drag: float
## The share of the bot's own velocity that its missiles take with them.
var inherit: float
## Take the steeper of the two arcs, as a mortar does.
var high_arc: bool
## How old a target's position is when your game gives it.
var latency_s: float
## The degrees of pitch at which the view stops.
var most_up: float
## The same, downward. With both 0 pitch is locked, for a top-down game.
var most_down: float
## The degrees of yaw at which the view stops. With 180 each way there are no stops.
var most_left: float
## The same, to the right.
var most_right: float
## The share of shots that should hit, if your game reports them. 0 leaves skill alone.
var hit_rate: float
## The lowest skill that it may take to hold that rate.
var min_skill: float
## The highest.
var max_skill: float
## From sight of a target to reacting.
var notice_s: float
## From then until it may fire.
var fire_delay_s: float
## In degrees a second.
var turn_speed: float
## In degrees.
var perception_error: float
## The share of the right lead that it gives.
var lead: float
## The share of the learned correction that it uses.
var correction: float
## The faulty body that it brings along.
var yaw := AimyBody.new()
var pitch := AimyBody.new()
## What it has learned of the map. Bots can share theirs.
var routes := AimyRoutes.new()
## How far a shot reaches. 0 is no limit.
@warning_ignore("shadowed_global_identifier")
var range: float:
	get:
		return _range
	set(value):
		_range = value
## From the eye to where it means to hit, or else to the place that it watches.
var aim_point: Vector3:
	get:
		return _aim_point * INWARD
## The eye's place in the world. An Onno learns routes by it.
var own_position: Vector3:
	get:
		return _own_position * INWARD
	set(value):
		_own_position = INWARD * value
## The bot's own, if it moves.
var own_velocity: Vector3:
	get:
		return _own_velocity * INWARD
	set(value):
		_own_velocity = INWARD * value
## From the eye to where a shot starts, in the world's axes.
var muzzle: Vector3:
	get:
		return _muzzle * INWARD
	set(value):
		_muzzle = INWARD * value
## The way that the target looks, if you know it. Only an Onno uses it.
var target_facing: Vector3:
	get:
		return _target_facing * INWARD
	set(value):
		_target_facing = INWARD * value


## Give each bot its own number, or all will err alike.
func _init(number: int = 0) -> void:
	_load()
	set_number(number)
	load_routes()


## Let a frame pass. The offset goes from the eye to the middle of the target, and is null if
## the target is unseen. The velocity is the target's.
func update(seconds: float, offset: Variant = null, velocity := Vector3.ZERO) -> void:
	var seen := offset != null
	_update(routes, seconds, seen, INWARD * (offset if seen else Vector3.ZERO), INWARD * velocity)


## From the eye to where a ray starts. The index is from 0 up to ray_count.
func ray_start(index: int) -> Vector3:
	return _ray_start(index) * INWARD


## From the eye to where it ends.
func ray_end(index: int) -> Vector3:
	return _ray_end(index) * INWARD


## Give the directions of what it rides on, before each update. Angles are then relative to that,
## while offsets and velocities stay the world's.
func set_parent(forward: Vector3, up := Vector3.UP) -> void:
	_set_parent(INWARD * forward, INWARD * up)


## Whether a shot could meet a target there, if that held its course.
func can_reach(offset: Vector3, velocity := Vector3.ZERO) -> bool:
	return _can_reach(INWARD * offset, INWARD * velocity)


## Its whole state, for restore. FileAccess.store_var can write it.
func save() -> Array:
	var tape := AimyTape.new()
	transfer(tape)
	return tape.values


## Go back to what save gave, for a bot of this same export.
func restore(state: Array) -> void:
	if state.size() != save().size():
		push_error("It is another export's state.")
		return
	var tape := AimyTape.new()
	tape.values = state
	tape.position = 0
	transfer(tape)


## Put the view somewhere at once, at rest, as at a spawn.
func face(the_yaw: float, the_pitch: float) -> void:
	if AimyMaths.is_usable(the_yaw) and AimyMaths.is_usable(the_pitch):
		new_target()
		_take_settings()
		_place(_own.yaw.reachable_yaw(wrapf(the_yaw, -180.0, 180.0)),
				_own.pitch.reachable_pitch(wrapf(the_pitch, -180.0, 180.0)))
		look(the_yaw, the_pitch)


## Where to turn while no target is noticed. Otherwise it watches where one last was.
func look(the_yaw: float, the_pitch: float) -> void:
	if AimyMaths.is_usable(the_yaw) and AimyMaths.is_usable(the_pitch) and not _enemy.visible:
		_look_yaw = the_yaw
		_look_pitch = wrapf(the_pitch, -180.0, 180.0)
		_pipeline.is_watching = false


## The next target has to be noticed afresh.
func new_target() -> void:
	_target.track.seen_s = 0.0
	_target.track.hidden_s = 0.0
	_pipeline.plan.tolerance = 0.0
	_enemy.visible = false
	_is_new_target = true
	ray_count = 0
	_pipeline.trigger.holding = AimyHolding.NO_TARGET
	_read_trigger()


## Say what share of a ray is free of walls and team-mates, and whether it met a mate.
## Answer them in order, and before you read fire if you can: an answer may change it.
func answer_ray(index: int, share: float, is_mate: bool) -> void:
	if not (_is_ray(index) and AimyMaths.is_usable(share)):
		return
	var ray: AimyRay = _target.rays.listed[index]
	ray.share = clampf(share, 0.0, 1.0)
	ray.is_mate = is_mate
	_target.rays.is_answered = true
	if ray.purpose == AimyPurpose.VIEW:
		_pipeline.trigger.heed_view(_target, _pipeline.launcher)
		_read_trigger()
	if index == ray_count - 1:
		ray_count = 0


## Say where the view really is, before each update. Your game is then the body to learn.
func observe(the_yaw: float, the_pitch: float) -> void:
	if not (AimyMaths.is_usable(the_yaw) and AimyMaths.is_usable(the_pitch)):
		return
	if not _is_observed:
		_is_observed = true
		var twins: AimyTwinCorrector = _pipeline.corrector
		twins.yaw.learner.forget_body(twins.yaw.memory)
		twins.pitch.learner.forget_body(twins.pitch.memory)
		# It has players before it.
		explore = 0.0
		if _look_yaw == _own.yaw.angle and _look_pitch == _own.pitch.angle:
			# It has been told of nowhere else.
			_look_yaw = the_yaw
			_look_pitch = wrapf(the_pitch, -180.0, 180.0)
		_place(wrapf(the_yaw, -180.0, 180.0), wrapf(the_pitch, -180.0, 180.0))
	_game_yaw.follow_report(wrapf(the_yaw, -180.0, 180.0))
	_game_pitch.follow_report(wrapf(the_pitch, -180.0, 180.0))


## The view has been knocked by so many degrees, as by recoil. It is not taken for a turn.
func kick(the_yaw: float, the_pitch: float) -> void:
	if not (AimyMaths.is_usable(the_yaw) and AimyMaths.is_usable(the_pitch)):
		return
	var lift: float = _own.pitch.reachable_pitch(_own.pitch.angle + the_pitch) - _own.pitch.angle
	_own.yaw.angle = _own.yaw.reachable_yaw(wrapf(_own.yaw.angle + the_yaw, -180.0, 180.0))
	_own.pitch.angle += lift
	view_yaw = wrapf(view_yaw + the_yaw, -180.0, 180.0)
	view_pitch = _own.pitch.reachable_pitch(view_pitch + lift)
	if _is_observed:
		_game_yaw.moved -= wrapf(the_yaw, -180.0, 180.0)
		_game_pitch.moved -= lift


## From 0 for a novice to 1 for an expert.
func set_skill(the_skill: float) -> void:
	if not AimyMaths.is_usable(the_skill):
		return
	skill = clampf(the_skill, 0.0, 1.0)
	var limits: AimySkill = _pipeline.skill
	limits.set_skill(_pipeline.middle, skill)
	notice_s = limits.notice_s
	fire_delay_s = limits.fire_delay_s
	turn_speed = limits.turn_speed
	perception_error = limits.perception_error
	lead = limits.lead
	correction = limits.correction


## Say whether a shot hit. If there is a hit rate to hold, skill moves a little towards it.
func report(hit: bool) -> void:
	if hit_rate > 0.0:
		_reports = _reports + 1 if hit_rate == _held_rate else 1
		_held_rate = hit_rate
		var the_skill: float = skill if skill >= 0.0 else 1.0
		# Robbins and Monro's search for a root: Δskill = step·(rate − hit)
		var step: float = maxf(LAST_STEP, FIRST_STEPS / (HEAD_START + float(_reports)))
		the_skill += step * (hit_rate - (1.0 if hit else 0.0))
		set_skill(clampf(the_skill, min_skill, max_skill))


## Give each bot its own number, or all will err alike.
func set_number(number: int) -> void:
	_pipeline.rng.stir(number)
	_pipeline.corrector.rng.stir(number)


## Call it when the map changes.
func forget_routes() -> void:
	routes.forget()


## Go back to the routes that it was exported with.
func load_routes() -> void:
	routes.forget()
	routes.unpack(EXPORTED, 0.0)


# ---- A game needs nothing below this line ----

## From Godot's axes to those within. A vector times this goes back.
const INWARD = Basis(Vector3.DOWN, Vector3.BACK, Vector3.LEFT)
enum AimyPurpose { GROUND = 0, FLOOR = 1, COURSE = 2, BODY = 3, FEET = 4, VIEW = 5, ROOM = 6,
		SIGHT = 7 }
## The routes that it was exported with, packed.
const EXPORTED: PackedInt64Array = [0]
const LONGEST_FRAME_S: float = 1.0
const TURN_S: float = 0.05
const PITCH_LIMIT: float = 89.0
const RADIUS: float = 0.45
const HEIGHT: float = 1.75
const LARGEST: float = 1e+15
const ZERO: Vector3 = Vector3(0.0, 0.0, 0.0)
## The speed of a shot that hits at once.
const INSTANT: float = 1e+07
## Stands for a distance that there is no limit to.
const FAR: float = 1e+09
## What a game's body does in a longer frame is not learned from.
const HITCH_S: float = 0.25
## Degrees.
const AT_STOP: float = 0.01
const EYE: float = 1.55
## Degrees enough to tell whether a goal waits for the view.
const SIZEABLE: float = 5.0
## A goal that waits moves by less than this share of the way to it.
const WAITING: float = 0.1
## The share of a running mean that each turn replaces.
const MEAN_RATE: float = 0.3
const TREND_RATE: float = 0.6
const LENGTH: int = 26
## Taken off every request.
const DEAD_ZONE: int = 10
## Smaller requests are ignored, and larger ones pass whole.
const THRESHOLD: int = 11
## The curve's exponent, less 1.
const POWER: int = 9
## How much more gain large requests have than small ones. Half of it is reached at the knee.
const BOOST: int = 17
## The request that a power leaves as it is.
const PIVOT: float = 20.0
const KNEE: int = 18
const TOP_PUSH: int = 12
## The most by which a push may differ from the one before.
const TOP_SLEW: int = 13
const TOP_SPEED: int = 14
const TOP_ACCELERATION: int = 15
## The first of the perceptron's weights b₀…b₃, on the latest pushes.
const ON_PUSH: int = 0
const BIAS: int = 7
const PUSHES: int = 4
const TURNS: int = 3
## The first of its weights a₁…a₃, on the latest turns.
const ON_TURN: int = 4
## The share of what those two limits cut off that is made up later, as a spring does.
const BACKLOG: int = 16
## A view that turns less than this is only trembling, or dying away.
const CREEP: float = 0.01
## Degrees from the goal within which nothing is waste, and nothing is worth forcing.
const CLOSE_ENOUGH: float = 0.7
## No rounding or backlash would swallow a turn of so many degrees.
const COARSEST_GRAIN: float = 2.0
## With fewer clips, a surprise is put down to the model, and not to a change of body.
const PROVEN: int = 8
const LONGEST_SILENCE: int = 8
## Degrees too few to matter.
const STILL: float = 0.001
const SCORED: int = 16
const UNFELT: float = 0.7
## Degrees, as in the turns from which the grain is found.
const SLOW_TURN: float = 3.0
## How far momentum ignores the turn that was seen, as when noise or a limit comes after it.
const HIDDEN: int = 8
## Slip is learned in about a second.
const SLIP_RATE: float = 0.07
## A turn whose error is within this share of it.
const WELL_PREDICTED: float = 0.3
## Turns at the start of a clip that only set a model in motion.
const LEAD_IN: int = 10
const UNSURE_TURNS: int = 2
## Of the sharpness of one class to the next.
const CLASS_RATIO: float = 16.0
## A larger misfit is no excuse: it may come from a mixture of two bodies' clips.
const MOST_USUAL: float = 0.15
## A misfit beyond this is put down to the model.
const MOST_FRICTION: float = 0.08
## A squared error of this share of a clip's power is as good as none.
const EXACT: float = 1e-05
const AT_REST: float = 0.6
## A squared error is divided by the first, plus the second times its turn's share of the power.
const AT_SPEED: float = 3.0
## So many times the usual squared error.
const SURPRISING: float = 16.0
## A squared error of this share of a clip's power is no surprise.
const HARMLESS: float = 0.0005
## An enemy hidden for less than this need not be noticed afresh.
const GLIMPSE_S: float = 0.5
## An enemy that was hidden for longer starts a new stretch of trail.
const LOST_TURNS: int = 10
const NO_MOMENT: int = 0
const TURNS_KEPT: int = 64
const LONGEST_LEG_S: float = 3.0
const PATHS: int = 8
## How far ahead a bot that gives the whole of its lead will think.
const FORESIGHT_S: float = 4.0
const MOST_MOMENTS: int = 32768
const MOMENT_S: float = 0.15000000000000002
const SAME_PLACE: float = 3.0
const RATE_SHARE: float = 0.5654017914929218
## A plan whose speed leaves its estimate by more degrees a second has changed, not moved.
const LARGEST_JUMP: float = 200.0
const MEAN_RATE_SHARE: float = 0.06058693718652419
const VIGOUR_MEMORY: float = 0.9834714538216175
const WORD: int = 4294967295
## While it hesitates: factors on the odds of holding back, and on its strokes and waits.
const HESITANT_ODDS: float = 8.0
const HESITANT_SLOWNESS: float = 1.6
## By how many radians a stroke misses its direction.
const SWERVE: float = 0.05
## A wrist errs far less up and down than from side to side.
const UPRIGHT_SHARE: float = 0.25
const TURNS_AHEAD: int = 12
const LOOKING_S: float = 0.2
const LOOKING_SPEED: float = 300.0
## Degrees from a direction at which a bot that only looks there is content.
const SETTLED: float = 0.3
const FASTEST_TURN: float = 1500.0
const HALF_CIRCLE: float = 180.0
const LONGEST_DELAY: int = 6
const LEAN_RATE: float = 0.02
const WIDEST_DEAD_ZONE: float = 12.0
## Each of so many harms multiplies the price of a push by this.
const CAUTION: float = 3.0
const CAUTIONS: float = 6.0
## So much misfit beyond friction doubles a push's price, as such errors come back each turn.
const ROUGH: float = 0.04
const HORIZON: int = 12
## Of a push's error on each turn of the delay, when nothing can be done about it.
const UNSEEN_COST: float = 14.0
const LEAST_PRICE: float = 1e-07
const MOVES: int = 8
## The squared gaps that a plan may leave of a flick of 1°.
const ARRIVED: float = 0.001
## By how much w grows with each turn.
const URGENCY: float = 1.5
const MOST_MOMENTUM: float = 0.7
## The trust region: a request is at most so many times the largest whose answer was predicted, and
## less if the model is rough or has done harm.
const BOLDNESS: float = 2.5
## Enough to make a full turn of a body that obeys a hundredth of a request.
const WILDEST_REQUEST: float = 4500.0
## Only a goal that waits this often is worth arriving late for.
const STILL_GOAL: float = 0.6
## Degrees. A stop whose error would scatter the view further is too hard.
const SCATTER: float = 0.55
const OVERREACH: float = 1.12
## It asks this much of a limit, and at least so many degrees more, to find out if it is wrong.
const LEAST_OVERREACH: float = 1.0
const LONGEST_STOP: int = 30
## The share of the way by which it may go too far.
const TOLERANCE: float = 0.002
const HALVINGS: int = 12
## In grains.
const SLIGHT_PUSH: float = 5.0
## With a coarser one, pushes that matter would count as slight, and stall in a dead zone.
const FINE_GRAIN: float = 0.3
## The least request over the threshold, which may be set too low.
const CLEARANCE: float = 1.3
## A view that headed for an angle half a circle away would turn the wrong way.
const LONGEST_REQUEST: float = 120.0
## How unevenly friction lets an eased view move within a turn.
const RIPPLE: float = 0.6
const TERMS: int = 19
const CLIPS: int = 16
## Degrees in two turns, below which friction's share of an error is slight.
const SLOW: float = 3.0
## An error of more than this share of the fastest turn is no grain.
const COARSEST: float = 0.02
## The flight time of a shot that cannot get there.
const OUT_OF_REACH: float = -1.0
const NEWTON_STEPS: int = 16
## Less is lost in rounding.
const FAINT_DRAG: float = 1e-05
## Metres.
const NEAR_ENOUGH: float = 0.001
## Steps start large, to find the right skill, and shrink to this so that nobody sees them.
const LAST_STEP: float = 0.05
const FIRST_STEPS: float = 1.6
const HEAD_START: float = 8.0
## Of a packed path: how many numbers come before its moments, and how many sizes a step has.
const HEADER: int = 4
const STEPS: int = 64
## Facing is kept as one of so many bearings, or as this number if it is not known.
const BEARINGS: int = 32
## Places are kept to so many metres.
const GRAIN: float = 0.125
## Moments are filed by squares of so many metres.
const CELL: float = 4.0
## A parent that turns by more radians than this in a turn has been put somewhere new.
const SHARPEST_BEND: float = 0.5
## What a sum over the last ten turns or so keeps from one to the next.
const RECENT: float = 0.9
## Waste is a share of recent travel, which is taken to be at least so many degrees.
const SLIGHT_TRAVEL: float = 5.0
## Swings are harmless if each is less than this share of the one before.
const DYING_DOWN: float = 0.4
## About how much of a harm, and of a halving, one good flick undoes.
const FORGIVENESS: float = 0.04
## How much more each turn undoes that the view spends on its way.
const IMPATIENCE: float = 0.015
## A plan should not swing past at all, so a swing of this share of its travel is a harm.
const PLANNERS_WASTE: float = 0.4
const MOST_HALVINGS: float = 7.0
const MOST_HARMS: float = 10.0
const FIRST_SPELL: float = 40.0
const SPELL_GROWTH: float = 1.6
## A perceptron starts from no correction, and must be left to swing as that does.
const LEARNERS_WASTE: float = 1.0
## A second surprise within so many clips leaves older ones this share of their trust.
const DISTRUST: float = 0.25
## The former model is recalled if its squared error on a surprise is so many times smaller.
const RECALL: float = 4.0
const DOUBTFUL_CLIPS: int = 4
## How many candidates are tried after a surprise. A rough model gets about as many after any clip,
## and an exact one a tenth.
const PATIENCE: int = 100
const MOST_UNKNOWNS: int = 12
const IMPLAUSIBLE: float = 1e+12
## What a term must add to the log-likelihood to be worth having.
const TERM_COST: float = 3.0
## How many independent turns a clip counts for.
const EVIDENCE: float = 8.0
const ROUND: int = 47
## The value with which a weight comes into use.
const SEED: float = 0.0001
## One for each term but the knee, a shorter delay and a longer one.
const CHANGES: int = 20
## A bit for each term that the search guesses, and that is not fitted.
const GUESSED: int = 67840
const LEAST_GAIN: float = 0.3
## A candidate is fitted on while a step gains the first, plus this share of what it is behind.
const CATCHING_UP: float = 0.03
const MOST_STEPS: int = 10
## Smooth tracking shows little of a delay, and one that is too short makes the view swing. So it is
## then shortened only if that cuts the misfit to this share.
const CLEAR: float = 0.6
const FAIR_BLIND_MISFIT: float = 0.3
## Any smooth motion is easy to predict one turn ahead, even with no idea what requests do.
const BLIND_COST: float = 200.0
## An error that falls to this share at once shows a better model, and not only luck.
const MENDED: float = 0.5
## A model that predicts this badly is not planned with at all.
const USELESS_MISFIT: float = 0.7
const NO_RAY: int = -1
## A ray that was cast for one place is taken to tell of any other within so many metres.
const NEAR: float = 2.0
## An enemy that is pulled down more gently is not falling: it flies, or is on a slope.
const LEAST_GRAVITY: float = 4.0
## What is assumed, in metres a second each second, until an enemy has been seen to fall.
const USUAL_GRAVITY: float = 25.0
## An enemy whose climb grows by more in a turn, in metres a second, has landed or jumped.
const HOP_SPEED: float = 2.0
## In metres a second.
const STILL_CLIMB: float = 0.2
## A smoothed velocity can seem steady at the top of a jump, but not for so long.
const STANDING_TURNS: int = 4
## One that hops on has touched down between two sightings, perhaps so much lower than either.
const UNSEEN_DIP: float = 0.5
## Over how long an enemy's heading is averaged, and how well it keeps to one.
const HEADING_S: float = 0.7
## The error drifts, forgetting itself in about 0.8 s, so that aim wanders and does not twitch.
const DRIFT_MEMORY: float = 0.9394130628134758
## In a tick this is less than a body's width, so nothing can be jumped through.
const MOVEMENT_TOP_SPEED: float = 50.0
const SLOWEST_STRAFE: float = 0.5
const MOMENT_TURNS: int = 3
## An enemy that was hidden for no longer, and moved no faster, has walked straight meanwhile.
const LONGEST_GAP_TURNS: int = 80
const FASTEST: float = 25.0
## Floors that differ by fewer metres are the same floor, measured in two ways.
const STEP: float = 1.5
## The unit of speed that the network was trained in.
const RUN_SPEED: float = 10.0
## The same for one that stands, in metres for each second of a shot's flight.
const LEAST_DOUBT: float = 0.2
## How wrong a formula is taken to be, as a share of the way that the enemy would run.
const DOUBT: float = 0.15
## Beside the others, the straight future stands only for an enemy that does hold its course.
const STRAIGHT_DOUBT: float = 0.03
## Its square, beyond which a moment is no neighbour.
const MOST_REMOTE: float = 9.0
## Of each file, newest first.
const MOST_SEARCHED: int = 600
const NEAR_VELOCITY: float = 4.5
## The differences that each count as one unit of remoteness.
const NEAR_PLACE: float = 1.8
const NEAR_HEIGHT: float = 1.0
const NEAR_BEARING: float = 9.0
const MOST_NEIGHBOURS: int = 16
## For how long an enemy keeps the difference between its velocity and a neighbour's.
const MOMENTUM_S: float = 0.15
## How wrong a route is taken to be, as shares of an enemy's reach: at least, and for each unit.
const FOLLOWING_LEAST_DOUBT: float = 0.02
const FOLLOWING_DOUBT: float = 0.02
## A square of remoteness below which a moment is hardly any nearer.
const SAME: float = 0.3
## What is lower than this can be stepped or jumped onto.
const SIGHTING_KNEE: float = 1.1
## A wall that is further from the enemy than this is of no account.
const OPEN_GROUND: float = 10.0
## The enemy's velocity is given as it was so many turns ago.
const LAGS: PackedInt64Array = [0, 1, 2, 3, 5, 7, 9, 12, 15, 19, 24, 31, 40]
const OTHERS: int = 17
const MOTION_FEATURES: int = 43
const FACING_LAGS: PackedInt64Array = [0, 2, 5, 10]
## Weights are whole numbers of these. More digits would only lengthen the file.
const WEIGHT_UNIT: float = 0.001
const SATURATION: float = 6.300000190734863
const ABOVE: PackedFloat32Array = [3.4459424e+07, 4.729725e+06, 135135, 990, 1]
const BELOW: PackedFloat32Array = [3.4459424e+07, 1.62162e+07, 945945, 13860, 45]
const ONE: float = 1.0
## A Gaussian's tails lie beyond where anybody can run, so its spread is taken as less.
const NARROWED: float = 0.8
const FUTURES: int = 6
const EACH: int = 5
## The predictor's Gaussians, and the places of one's outputs. Its axes are away and across.
const LOGIT: int = 0
const MEAN: int = 1
const SPREAD: int = 3
## No future is surer than this share of the enemy's reach. More precision would win no damage.
const NARROWEST: float = 0.03
## Feet that are fewer metres above the floor go up and down with it.
const LOW: float = 0.5
const MOST_STARTS: int = 28
## A future with less weight gets no shot of its own.
const UNLIKELY: float = 0.01
## The square of the half-width of a normal curve, in variances.
const HALF_WIDTH: float = 1.44
## A blast's mean square distance from its middle, in squares of its reach.
const CONE_VARIANCE: float = 0.3
const MOST_SPOTS: int = 3
const NONE_LEFT: int = -1
## The fewest metres between two spots.
const APART: float = 1.5
const SPOTS_STEPS: PackedFloat64Array = [1, 0.5, 0.25, 0.12]
const WAYS_X: PackedFloat64Array = [1, -1, 0, 0]
const WAYS_Y: PackedFloat64Array = [0, 0, 1, -1]
## A shot that comes down on the floor from fewer metres above it could land anywhere.
const GRAZING: float = 0.5
const CHEST: float = 0.875
## A shot that is worth less than this share of what it would be in the open is not fired.
const SPOILED: float = 0.25
## A floor that is more metres beneath an enemy is of no account.
const DEEPEST: float = 8.0
## The path to a floor is looked along only so far, in metres, or it would meet the floor itself.
const SHORT_OF_FLOOR: float = -0.75
const VIEW_RAYS: int = 8
## A falling shot's path is looked along in so many straight pieces: more, if it is to leave.
const ARC_RAYS: int = 3
## An enemy may be so much slower than a neighbour.
const EARLY_S: float = 0.3
const BURST_S: float = 0.5
const RHYTHM_SPREAD: float = 0.5
## A hand takes the short way round. Between stops it may have to take the other, in two parts.
const LONGEST_WAY: float = 170.0
## The size of a target to a hand, in its radii.
const SLACK: float = 0.7
## After a shot, a person's readiness to go on firing fades in about 1.5 s.
const HELD_KEPT: float = 0.9672161004820059
const MOST_LEEWAY: float = 10.0
## A plan that moves faster than its enemy by more metres a second, for each second of flight, has
## changed and not moved.
const TRIGGER_SWERVE: float = 5.0
## What is assumed of a weapon whose reload is not given.
const USUAL_RELOAD_S: float = 1.0
## How long a better shot is reckoned to take in coming. It was tuned on recorded players.
const WAIT_S: float = 0.13
## The longer that it has waited, the longer it expects to: by this share of the time.
const WAIT_GROWTH: float = 0.4
## The cosine of an angle from its plan, 30°, at which nobody fires.
const WIDEST_ERROR: float = 0.87
## For so long a hidden enemy is near enough to its assumed place to be learned from.
const TRUSTED_TURNS: int = 2
## A future counts as right within this share of the enemy's reach, and a body's radius.
const NEAR_MISS: float = 0.06
const RATE: float = 0.15
## Within these, any source can still win trust back.
const LEAST_LOGIT: float = -4.0
const MOST_LOGIT: float = 4.0
const LONGEST_WAIT_S: float = 2.0

## From the eye to where it means to hit, or else to the place that it watches.
var _aim_point: Vector3
## From the eye to where a shot starts, in the world's axes.
var _muzzle: Vector3
## The bot's own, if it moves.
var _own_velocity: Vector3
## The eye's place in the world. An Onno learns routes by it.
var _own_position: Vector3
## The way that the target looks, if you know it. Only an Onno uses it.
var _target_facing: Vector3
## How far a shot reaches. 0 is no limit.
var _range: float
var _pipeline := AimyPipeline.new()
var _held_rate: float
## Since the hit rate to hold last changed.
var _reports: int
var _own := AimyPose.new()
var _enemy := AimySighting.new()
var _target := AimyTarget.new()
## The shot that can_reach tries.
var _probe := AimyShot.new()
## In the world, on the frame of the last turn.
var _eye: Vector3
## For how much longer the weapon is reckoned to be reloading.
var _unloaded_s: float
## The game is the body, in place of the two above.
var _is_observed: bool
var _is_new_target: bool
## The view has been put somewhere since the last turn.
var _is_placed: bool
var _game_yaw := AimyGameAxis.new()
var _game_pitch := AimyGameAxis.new()
## The share of this turn's requests that the game has yet to be handed.
var _unsent: float
## Where it looks with no target and no place to watch.
var _look_yaw: float
var _look_pitch: float
## Until the next turn is decided.
var _left_s: float
var _predictor := AimyPredictor.new()
var _history := AimyHistory.new()
var _trust := AimyTrust.new()


## Whether a shot could meet a target there, if that held its course.
func _can_reach(offset: Vector3, velocity: Vector3) -> bool:
	_take_settings()
	var launcher: AimyLauncher = _pipeline.launcher
	var metres: float = 1.0 / units_a_metre
	var course: Vector3 = velocity * metres
	var now: Vector3 = offset * metres - _muzzle_of() + course * latency_s
	if not AimyMaths.is_usable(now.length() + course.length()):
		return false
	var seconds: float = launcher.flight_time(now, course)
	var then: Vector3 = now + course * seconds
	_probe.way = launcher.launch_along(then, seconds)
	var is_near: bool = seconds != OUT_OF_REACH and then.length() <= launcher.reach + _enemy.radius
	return is_near and not _probe.turn_for(_own)


## Give the directions of what it rides on, before each update. Angles are then relative to
## that, while offsets and velocities stay the world's.
func _set_parent(forward: Vector3, up: Vector3) -> void:
	var mount: AimyMount = _own.mount
	var ahead: float = forward.length()
	var height: float = up.length()
	if AimyMaths.is_usable(ahead + height) and ahead * height > 0.0:
		mount.has_parent = true
		mount.forward = forward * (1.0 / ahead)
		mount.up = up * (1.0 / height)


## From the eye to where it ends.
func _ray_end(index: int) -> Vector3:
	return _from_eye(_target.rays.listed[index].end) if _is_ray(index) else ZERO


## From the eye to where a ray starts. The index is from 0 up to ray_count.
func _ray_start(index: int) -> Vector3:
	return _from_eye(_target.rays.listed[index].start) if _is_ray(index) else ZERO


func _is_ray(index: int) -> bool:
	return 0 <= index and index < ray_count


func _place(the_yaw: float, the_pitch: float) -> void:
	view_yaw = the_yaw
	view_pitch = the_pitch
	_is_placed = true
	request_yaw = 0.0
	request_pitch = 0.0
	yaw.rest(_own.yaw, the_yaw)
	pitch.rest(_own.pitch, the_pitch)
	_pipeline.hand.rest_hand()
	_game_yaw.rest_game_axis(the_yaw)
	_game_pitch.rest_game_axis(the_pitch)


## Let a frame pass, with its own routes or with some that it shares.
func _update(the_routes: AimyRoutes, seconds: float, seen: bool, offset: Vector3,
		velocity: Vector3) -> void:
	var frame_s: float = _begin_frame(seconds)
	while _begin_turn(frame_s, seen, offset, velocity):
		if _is_new_target:
			_is_new_target = false
			_history.forget_enemy()
		var facing: Vector3 = AimyMaths.flat(_target_facing)
		var size: float = facing.length()
		var is_known: bool = AimyMaths.is_usable(size) and size > 0.0
		_enemy.facing = facing * (1.0 / size) if is_known else ZERO
		_history.follow_enemy(_trust, the_routes, _own, _enemy, 0)
		if _enemy.visible:
			_forecast(the_routes)
		else:
			_pipeline.await_enemy(_history.follower, the_routes, _target, _own)
		_end_turn()
	_end_frame(frame_s)


func _end_frame(frame_s: float) -> void:
	var the_yaw: AimyAxis = _own.yaw
	var the_pitch: AimyAxis = _own.pitch
	if _is_observed:
		# The game gets what is due by the end of its next frame, which is taken to be as long.
		_unsent = minf(_unsent, maxf(0.0, _left_s - frame_s) / TURN_S)
		request_yaw = _game_yaw.hand_over(_unsent)
		request_pitch = _game_pitch.hand_over(_unsent)
		view_yaw = wrapf(the_yaw.reachable_yaw(_game_yaw.wanted_angle(the_yaw, _unsent)), -180.0,
				180.0)
		view_pitch = the_pitch.reachable_pitch(_game_pitch.wanted_angle(the_pitch, _unsent))
	else:
		view_yaw = wrapf(the_yaw.reachable_yaw(the_yaw.partway(_left_s / TURN_S)), -180.0, 180.0)
		view_pitch = the_pitch.reachable_pitch(the_pitch.partway(_left_s / TURN_S))


## Aim for the chosen shot, if there is one, turn the body, and judge a shot along the view.
func _end_turn() -> void:
	if _enemy.visible:
		_pipeline.aim_for(_target, _own, _enemy)
	else:
		_pipeline.idle(_own, _look_yaw, _look_pitch)
	_pipeline.request()
	if _is_observed:
		# A game that heads for the angle which it is given is never sent past a stop.
		var the_yaw: float = _own.yaw.reachable_yaw(_own.yaw.angle)
		var swing: float = _pipeline.request_yaw
		if _own.yaw.has_stops:
			swing = clampf(the_yaw + swing, _own.yaw.low, _own.yaw.high) - the_yaw
		var the_pitch: float = _own.pitch.angle
		var lift: float = _own.pitch.reachable_pitch(the_pitch + _pipeline.request_pitch) \
				- the_pitch
		_pipeline.corrector.yaw.memory.request = _game_yaw.queue_request(swing)
		_pipeline.corrector.pitch.memory.request = _game_pitch.queue_request(lift)
		_unsent = 1.0
	else:
		yaw.turn_yaw(_own.yaw, _pipeline.request_yaw)
		pitch.turn_pitch(_own.pitch, _pipeline.request_pitch)
	_left_s += TURN_S
	if _enemy.visible:
		# A person fires on the view that the turn fell due with, as a bot in the arena does.
		var early: float = 1.0 if _own.yaw.eased else maxf(_left_s, 0.0) / TURN_S
		var view: Vector3 = _view(_own.yaw.partway(early), _own.pitch.partway(early))
		_pipeline.trigger.pull_trigger(_pipeline.skill, _target, _pipeline.launcher, view, early)
	elif _target.track.hidden_s == 0.0:
		_pipeline.trigger.holding = AimyHolding.REACTING
	_aim_point = _from_eye(_pipeline.aim_point) if _pipeline.is_watching else ZERO
	ray_count = _target.rays.count
	_read_trigger()


func _read_trigger() -> void:
	holding = _pipeline.trigger.holding
	fire = holding == AimyHolding.NOTHING


## A place in the world, as a game has it.
func _from_eye(place: Vector3) -> Vector3:
	return (place - _eye) * units_a_metre


func _forecast(the_routes: AimyRoutes) -> void:
	var launcher: AimyLauncher = _pipeline.launcher
	_history.wave.start_wave(0, _history.trail, launcher, RUN_SPEED)
	_history.begin_forecast(the_routes, _target, _own, _enemy, launcher)
	AimyMaths.describe_enemy(_predictor.signals, _history, _target.rays, _own, _unloaded_s)
	_predictor.feed_forward()
	_target.add_network_futures(_predictor.outputs, _history.wave, _enemy)
	_history.end_forecast(_trust, _target, launcher)
	_target.choose_shot(_enemy, _own, launcher, lead)
	_target.rays.ask_for_room(_history.wave, _enemy)


## Say whether a turn fell due during the frame. It is decided on how things then stood.
func _begin_turn(frame_s: float, seen: bool, offset: Vector3, velocity: Vector3) -> bool:
	# A machine makes up what is overdue of a turn, so it waits for the latest sighting. Neither a
	# hand nor a game's body can.
	if _left_s >= (1e-09 if _is_observed or _own.yaw.eased else -1e-09):
		return false
	var metres: float = 1.0 / units_a_metre
	if fire and _pipeline.launcher.is_loaded:
		_unloaded_s = reload_s
	_unloaded_s = maxf(0.0, _unloaded_s - TURN_S)
	if _own.mount.has_parent:
		_own.mount.follow_parent(-_left_s / TURN_S)
	_take_settings()
	if _is_observed:
		_sense_game(frame_s)
	# With no place given, it keeps count of its own motion.
	var eye: Vector3 = _own.next_eye()
	var given: Vector3 = _in_metres(_own_position)
	if given.dot(given) > 0.0:
		eye = given + _own.velocity * _left_s
	_own.position = (eye + Vector3(0.0, 0.0, -EYE))
	_eye = eye + _own.velocity * -_left_s
	_pipeline.launcher.start = _own.next_eye() + _muzzle_of() * 1.0
	var middle: Vector3 = _eye + offset * metres
	var course: Vector3 = velocity * metres
	_enemy.visible = seen and AimyMaths.is_usable(middle.length() + course.length())
	var ground: float = FAR
	if _enemy.visible:
		var feet: Vector3 = (middle + Vector3(0.0, 0.0, -0.5 * _enemy.height))
		_enemy.position = feet + course * _left_s
		_enemy.velocity = course
		if AimyMaths.is_usable(target_altitude) and target_altitude >= 0.0:
			ground = feet.z - target_altitude * metres
	_pipeline.learn_body(_own)
	_pipeline.notice(_target, _own, _enemy, ground)
	return true


## Less the barrel, which lies along the view and so turns with it.
func _muzzle_of() -> Vector3:
	var launcher: AimyLauncher = _pipeline.launcher
	var the_muzzle: Vector3 = _in_metres(_muzzle)
	launcher.barrel = 0.0
	if the_muzzle.dot(the_muzzle) == 0.0:
		return the_muzzle
	var view: Vector3 = _view(view_yaw, view_pitch)
	launcher.barrel = the_muzzle.dot(view)
	return the_muzzle + view * -launcher.barrel


## The way that it looks in the world: along these angles, unless the game says otherwise.
func _view(the_yaw: float, the_pitch: float) -> Vector3:
	if _is_observed:
		the_yaw = _game_yaw.angle
		the_pitch = _game_pitch.angle
	return _own.mount.from_mount(AimyMaths.direction(the_yaw, the_pitch), false)


## A turn that met a stop says nothing of the game's body.
func _sense_game(frame_s: float) -> void:
	var the_yaw: AimyAxis = _own.yaw
	var the_pitch: AimyAxis = _own.pitch
	var frames_ago: float = -_left_s / frame_s if frame_s > 0.0 else 0.0
	_game_yaw.sense_turn(the_yaw, frames_ago)
	_game_pitch.sense_turn(the_pitch, frames_ago)
	var is_odd: bool = _is_placed or frame_s > HITCH_S
	_is_placed = false
	var is_free: bool = the_yaw.low + AT_STOP < the_yaw.reachable_yaw(the_yaw.angle) \
			and the_yaw.reachable_yaw(the_yaw.angle) < the_yaw.high - AT_STOP
	the_yaw.limited = is_odd or (the_yaw.has_stops and not is_free)
	the_pitch.limited = is_odd or not (the_pitch.low + AT_STOP < the_pitch.angle
			and the_pitch.angle < the_pitch.high - AT_STOP)


## Pass on to each stage what the game may have changed.
func _take_settings() -> void:
	var the_skill: AimySkill = _pipeline.skill
	var launcher: AimyLauncher = _pipeline.launcher
	var metres: float = 1.0 / units_a_metre
	the_skill.notice_s = notice_s
	the_skill.fire_delay_s = fire_delay_s
	the_skill.turn_speed = turn_speed
	the_skill.perception_error = perception_error
	the_skill.lead = lead
	the_skill.correction = correction
	_own.yaw.eased = the_skill.has_strokes() and not _is_observed
	_own.pitch.eased = _own.yaw.eased
	yaw.noise = noise
	pitch.noise = yaw.noise
	_own.yaw.set_stops(_own.pitch, most_left, most_right, most_up, most_down)
	_enemy.radius = target_radius * metres if target_radius > 0.0 else RADIUS
	_enemy.height = target_height * metres if target_height > 0.0 else HEIGHT
	_own.velocity = _in_metres(_own_velocity)
	launcher.ballistics_load(missile_speed * metres, _range * metres, inherit, _own.velocity)
	launcher.gravity = gravity * metres
	launcher.drag = drag
	launcher.splash = splash * metres
	launcher.self_harm = self_harm
	launcher.high_arc = high_arc
	launcher.spread = spread
	launcher.reload_s = reload_s
	launcher.is_loaded = _unloaded_s < 1e-09
	launcher.latency_s = latency_s


func _in_metres(vector: Vector3) -> Vector3:
	return vector * (1.0 / units_a_metre) if AimyMaths.is_usable(vector.length()) else ZERO


## Gives the frame's length. A game's body cannot answer within it, so gets one turn at most.
func _begin_frame(seconds: float) -> float:
	var frame_s: float = minf(seconds, LONGEST_FRAME_S) if is_finite(seconds) and seconds > 0.0 \
			else 0.0
	_left_s -= frame_s
	if _is_observed and _left_s < 1e-09 - TURN_S:
		_left_s = 0.0
	return frame_s

func transfer(tape: AimyTape) -> void:
	view_yaw = tape.carry(view_yaw)
	view_pitch = tape.carry(view_pitch)
	request_yaw = tape.carry(request_yaw)
	request_pitch = tape.carry(request_pitch)
	fire = tape.carry(fire)
	holding = tape.carry(holding)
	_aim_point = tape.carry(_aim_point)
	ray_count = tape.carry(ray_count)
	_muzzle = tape.carry(_muzzle)
	_own_velocity = tape.carry(_own_velocity)
	_own_position = tape.carry(_own_position)
	target_radius = tape.carry(target_radius)
	target_height = tape.carry(target_height)
	target_altitude = tape.carry(target_altitude)
	_target_facing = tape.carry(_target_facing)
	skill = tape.carry(skill)
	noise = tape.carry(noise)
	explore = tape.carry(explore)
	units_a_metre = tape.carry(units_a_metre)
	missile_speed = tape.carry(missile_speed)
	reload_s = tape.carry(reload_s)
	splash = tape.carry(splash)
	self_harm = tape.carry(self_harm)
	_range = tape.carry(_range)
	spread = tape.carry(spread)
	gravity = tape.carry(gravity)
	drag = tape.carry(drag)
	inherit = tape.carry(inherit)
	high_arc = tape.carry(high_arc)
	latency_s = tape.carry(latency_s)
	most_up = tape.carry(most_up)
	most_down = tape.carry(most_down)
	most_left = tape.carry(most_left)
	most_right = tape.carry(most_right)
	hit_rate = tape.carry(hit_rate)
	min_skill = tape.carry(min_skill)
	max_skill = tape.carry(max_skill)
	notice_s = tape.carry(notice_s)
	fire_delay_s = tape.carry(fire_delay_s)
	turn_speed = tape.carry(turn_speed)
	perception_error = tape.carry(perception_error)
	lead = tape.carry(lead)
	correction = tape.carry(correction)
	yaw.transfer(tape)
	pitch.transfer(tape)
	_pipeline.transfer(tape)
	_held_rate = tape.carry(_held_rate)
	_reports = tape.carry(_reports)
	_own.transfer(tape)
	_enemy.transfer(tape)
	_target.transfer(tape)
	_probe.transfer(tape)
	_eye = tape.carry(_eye)
	_unloaded_s = tape.carry(_unloaded_s)
	_is_observed = tape.carry(_is_observed)
	_is_new_target = tape.carry(_is_new_target)
	_is_placed = tape.carry(_is_placed)
	_game_yaw.transfer(tape)
	_game_pitch.transfer(tape)
	_unsent = tape.carry(_unsent)
	_look_yaw = tape.carry(_look_yaw)
	_look_pitch = tape.carry(_look_pitch)
	_left_s = tape.carry(_left_s)
	_predictor.transfer(tape)
	_history.transfer(tape)
	_trust.transfer(tape)
	routes.transfer(tape)


## Keeps a copy of each value that passes, or, given a position, replaces it with the next kept.
class AimyTape:
	var values: Array = []
	var position := -1

	func carry(value: Variant) -> Variant:
		if position < 0:
			values.append(_copy(value))
			return value
		position += 1
		return _copy(values[position - 1])

	func _copy(value: Variant) -> Variant:
		@warning_ignore("unsafe_method_access")
		return value.slice(0) if typeof(value) >= TYPE_ARRAY else value


## Where enemies have gone on one map.
class AimyRoutes:
	var count: int
	## So many have been forgotten.
	var first: int
	var x: PackedFloat32Array
	var y: PackedFloat32Array
	var z: PackedFloat32Array
	var floor_value: PackedFloat32Array
	var velocity_x: PackedFloat32Array
	var velocity_y: PackedFloat32Array
	var bearing: PackedFloat32Array
	## The next moment of the same path.
	var later: PackedInt64Array
	## The moment that was last put in the same file.
	var filed_before: PackedInt64Array
	var last_filed: PackedInt64Array
	## 1 if packed routes have x the other way, as those of a C# export have within Godot.
	var mirrored: int

	## Add the paths that `pack` gave, moved so many metres along x.
	func unpack(packed: PackedInt64Array, east: float) -> void:
		var at: int = 0
		while at + HEADER < 1:
			var moment: int = NO_MOMENT
			var the_x: int = packed[at + 1]
			var the_y: int = packed[at + 2]
			var the_z: int = packed[at + 3]
			var value_1: int = at + HEADER + packed[at]
			for index in range(at + HEADER, value_1):
				var level: int = posmod(packed[index], STEPS * STEPS)
				var rest: int = int(floorf(float(packed[index]) / float(STEPS * STEPS)))
				var upright: int = int(floorf(float(rest) / float(BEARINGS + 1)))
				var the_bearing: int = posmod(rest, BEARINGS + 1)
				the_x = the_x + AimyMaths.signed(posmod(level, STEPS))
				the_y = the_y + AimyMaths.signed(int(floorf(float(level) / float(STEPS))))
				the_z += AimyMaths.signed(posmod(upright, STEPS))
				var feet: Vector3 = Vector3(east + GRAIN * float(the_x), GRAIN * float(the_y),
						GRAIN * float(the_z))
				if mirrored == 1:
					feet = Vector3(-feet.x, feet.y, feet.z)
					the_bearing = posmod(int(floorf(float(BEARINGS) / 2.0)) - the_bearing,
							BEARINGS) if the_bearing < BEARINGS else the_bearing
				moment = add_moment(moment, feet,
						feet.z - GRAIN * floorf(float(upright) / float(STEPS)), the_bearing)
			at += HEADER + packed[at]

	func forget() -> void:
		first = count

	func place_of(slot: int) -> Vector3:
		return Vector3(x[slot], y[slot], z[slot])

	func goes_on(moment: int, seconds: float) -> bool:
		while seconds > 0.0 and moment != NO_MOMENT:
			moment = later[AimyMaths.slot_of(moment)]
			seconds = seconds - MOMENT_S
		return moment != NO_MOMENT

	## Add one that follows another, or begins a path, and give its number.
	func add_moment(before: int, feet: Vector3, the_floor: float, the_bearing: int) -> int:
		var slot: int = posmod(count, MOST_MOMENTS)
		count += 1
		x[slot] = AimyMaths.rounded(feet.x)
		y[slot] = AimyMaths.rounded(feet.y)
		z[slot] = AimyMaths.rounded(feet.z)
		floor_value[slot] = AimyMaths.rounded(the_floor)
		bearing[slot] = float(the_bearing)
		later[slot] = NO_MOMENT
		velocity_x[slot] = 0.0
		velocity_y[slot] = 0.0
		var file: int = AimyMaths.file_of(x[slot], y[slot])
		filed_before[slot] = last_filed[file]
		last_filed[file] = count
		if is_kept(before):
			var last: int = AimyMaths.slot_of(before)
			later[last] = count
			velocity_x[slot] = (x[slot] - x[last]) / MOMENT_S
			velocity_y[slot] = (y[slot] - y[last]) / MOMENT_S
			# The velocity at a moment is the mean of those on the way to it and from it.
			var is_first: bool = velocity_x[last] == 0.0 and velocity_y[last] == 0.0
			var share: float = 1.0 if is_first else 0.5
			velocity_x[last] = velocity_x[last] + share * (velocity_x[slot] - velocity_x[last])
			velocity_y[last] = velocity_y[last] + share * (velocity_y[slot] - velocity_y[last])
		return count

	func is_kept(moment: int) -> bool:
		return first < moment and moment <= count and moment > count - MOST_MOMENTS

	func transfer(tape: AimyTape) -> void:
		count = tape.carry(count)
		first = tape.carry(first)
		x = tape.carry(x)
		y = tape.carry(y)
		z = tape.carry(z)
		floor_value = tape.carry(floor_value)
		velocity_x = tape.carry(velocity_x)
		velocity_y = tape.carry(velocity_y)
		bearing = tape.carry(bearing)
		later = tape.carry(later)
		filed_before = tape.carry(filed_before)
		last_filed = tape.carry(last_filed)
		mirrored = tape.carry(mirrored)


class AimyTrust:
	## The logarithm of its odds against the model.
	var straight: float
	## The same for each unit of a route's nearness.
	var routes: float
	## The futures that are being judged: the straight one, the routes' and then the model's.
	var first_of_model: int
	var judged := AimyFutures.new()
	var wave := AimyWave.new()

	## The caller starts the wave.
	func keep_to_judge(futures: AimyFutures, the_first_of_model: int) -> void:
		first_of_model = the_first_of_model
		judged.count = 0
		var value_1: int = futures.count
		for i in range(value_1):
			var away: float = futures.away[i]
			var across: float = futures.across[i]
			judged.add_future(futures.feet_of(i), 0.0, futures.weight[i], away, across)

	## Weigh futures that are in that order. The model's own weights sum to 1.
	func mix(futures: AimyFutures, the_first_of_model: int) -> void:
		var total: float = 0.0
		var the_routes: float = exp(routes)
		futures.weight[0] = exp(straight)
		for i in range(futures.count):
			if 0 < i and i < the_first_of_model:
				futures.weight[i] *= the_routes
			total += futures.weight[i]
		for i in range(futures.count):
			futures.weight[i] /= total

	## Let one turn pass.
	func judge(trail: AimyTrail) -> void:
		if not (wave.rolling and wave.roll(trail)):
			return
		var slack: float = AimyMaths.square(RADIUS + NEAR_MISS * wave.reach)
		var the_straight: float = 0.0
		var by_routes: float = 0.0
		var weight_of_routes: float = 0.0
		var total: float = 1e-30
		for i in range(judged.count):
			var miss: Vector3 = wave.to_frame(wave.end - judged.feet_of(i), 1.0)
			var away: float = judged.away[i] * judged.away[i] + slack
			var across: float = judged.across[i] * judged.across[i] + slack
			# Student's t with 4 degrees of freedom, so that one surprise does not decide.
			var tail: float = 1.0 + 0.25 * (miss.x * miss.x / away + miss.y * miss.y / across)
			var likelihood: float = judged.weight[i] / (sqrt(away * across) * tail * tail * tail)
			total += likelihood
			if i == 0:
				the_straight = likelihood
			elif i < first_of_model:
				by_routes += likelihood
				weight_of_routes += judged.weight[i]
		# ∂log(likelihood)/∂logit = its share of the likelihood − its weight
		the_straight = straight + RATE * (the_straight / total - judged.weight[0])
		var the_routes: float = routes + RATE * (by_routes / total - weight_of_routes)
		straight = clampf(the_straight, LEAST_LOGIT, MOST_LOGIT)
		routes = clampf(the_routes, LEAST_LOGIT, MOST_LOGIT)

	func transfer(tape: AimyTape) -> void:
		straight = tape.carry(straight)
		routes = tape.carry(routes)
		first_of_model = tape.carry(first_of_model)
		judged.transfer(tape)
		wave.transfer(tape)


## What a bot that learns has seen of one enemy.
class AimyHistory:
	var trail := AimyTrail.new()
	var follower := AimyLookout.new()
	var wave := AimyWave.new()
	## Its futures are the straight one, those of the routes, and from here on a model's.
	var first_of_model: int

	## Weigh the sources, once a model has added its futures.
	func end_forecast(trust: AimyTrust, target: AimyTarget, launcher: AimyLauncher) -> void:
		var futures: AimyFutures = target.futures
		trust.mix(futures, first_of_model)
		if not trust.wave.rolling:
			trust.wave.start_wave(wave.seat, trail, launcher, wave.run_speed)
			trust.keep_to_judge(futures, first_of_model)

	## The straight future and those of the routes, for a wave that has been started.
	func begin_forecast(routes: AimyRoutes, target: AimyTarget, own: AimyPose,
			enemy: AimySighting, launcher: AimyLauncher) -> void:
		var futures: AimyFutures = target.futures
		futures.foresee_straight(enemy, launcher, enemy.time_to_meet(launcher), 1.0)
		futures.away[0] = STRAIGHT_DOUBT * wave.reach
		futures.across[0] = futures.away[0]
		follower.find_neighbours(routes, enemy, own.placement, TURN_S + wave.flight_s)
		# They know less than a turn does.
		if launcher.speed < INSTANT or launcher.latency_s > TURN_S:
			futures.add_route_futures(follower, routes, wave, enemy, own.placement)
		first_of_model = futures.count

	func follow_enemy(trust: AimyTrust, routes: AimyRoutes, own: AimyPose, enemy: AimySighting,
			seat: int) -> void:
		trail.follow(enemy, own)
		follower.remember(routes, enemy, own.placement)
		if trust.wave.seat == seat:
			trust.judge(trail)

	## The next sighting is of another enemy, or of another life.
	func forget_enemy() -> void:
		trail.lose()
		follower.last = NO_MOMENT
		follower.count = 0
		follower.path_count = 0

	func transfer(tape: AimyTape) -> void:
		trail.transfer(tape)
		follower.transfer(tape)
		wave.transfer(tape)
		first_of_model = tape.carry(first_of_model)


class AimyWave:
	var rolling: bool
	## A wave that is neither lost its enemy.
	var broke: bool
	var seat: int
	var stretch: int
	var turns: int
	var eye: Vector3
	var speed: float
	## Of the enemy, when the wave began.
	var feet: Vector3
	var distance: float
	## To an enemy that stays at that distance.
	var flight_s: float
	var run_speed: float
	## How far the enemy can run before the wave arrives.
	var reach: float
	var outward: Vector3
	## The unit vectors of `away` and `across`.
	var sideways: Vector3
	## From 0, on open ground, to 1 when a wall stops the enemy going across as it is.
	var wall_ahead: float
	var wall_behind: float
	var wall_beyond: float
	## Where the enemy was when it broke.
	var end: Vector3

	## Where in the world the enemy is when the wave breaks, if this is the outcome.
	func feet_at(enemy: AimySighting, away: float, across: float) -> Vector3:
		var beyond: Vector3 = feet + outward * (away * reach)
		var place: Vector3 = beyond + sideways * (across * reach)
		return enemy.landed(place, TURN_S + eye.distance_to(place) / speed)

	## For the next turn's shot, at an enemy that can run at this speed.
	func start_wave(the_seat: int, trail: AimyTrail, launcher: AimyLauncher,
			the_run_speed: float) -> void:
		rolling = true
		broke = false
		turns = 0
		stretch = trail.stretch
		seat = the_seat
		run_speed = the_run_speed
		feet = trail.position
		eye = launcher.start
		var offset: Vector3 = feet - eye
		distance = eye.distance_to(feet) + 1e-09
		speed = launcher.wave_speed(feet)
		flight_s = distance / speed
		reach = the_run_speed * (TURN_S + flight_s)
		var level: float = AimyMaths.hypot(offset.x, offset.y) + 1e-09
		var x: float = offset.x / level
		var y: float = offset.y / level
		outward = Vector3(x, y, 0.0)
		sideways = Vector3(-trail.side * y, trail.side * x, 0.0)

	## A vector's away as x and its across as y, in some unit.
	func to_frame(vector: Vector3, unit: float) -> Vector3:
		return Vector3(vector.dot(outward) / unit, vector.dot(sideways) / unit, 0.0)

	## Let one turn pass, and say whether the wave broke in it.
	func roll(trail: AimyTrail) -> bool:
		turns += 1
		var radius: float = speed * float(turns - 1) * TURN_S
		var past: float = radius - eye.distance_to(trail.position)
		if past < 0.0 and trail.stretch == stretch:
			return false
		rolling = false
		broke = trail.stretch == stretch and trail.hidden_turns <= TRUSTED_TURNS
		var short: float = eye.distance_to(trail.before) - (radius - speed * TURN_S)
		var step: Vector3 = trail.position - trail.before
		end = trail.before + step * (short / (short + past) if short > 0.0 else 0.0)
		return broke

	func transfer(tape: AimyTape) -> void:
		rolling = tape.carry(rolling)
		broke = tape.carry(broke)
		seat = tape.carry(seat)
		stretch = tape.carry(stretch)
		turns = tape.carry(turns)
		eye = tape.carry(eye)
		speed = tape.carry(speed)
		feet = tape.carry(feet)
		distance = tape.carry(distance)
		flight_s = tape.carry(flight_s)
		run_speed = tape.carry(run_speed)
		reach = tape.carry(reach)
		outward = tape.carry(outward)
		sideways = tape.carry(sideways)
		wall_ahead = tape.carry(wall_ahead)
		wall_behind = tape.carry(wall_behind)
		wall_beyond = tape.carry(wall_beyond)
		end = tape.carry(end)


class AimyLookout:
	## The last moment of its path.
	var last: int
	var last_place: Vector3
	## Since then.
	var turns: int
	var count: int
	## The nearest first.
	var neighbours: PackedInt64Array
	## Squared.
	var remoteness: PackedFloat64Array
	var path_count: int
	## How far each path has been followed.
	var moments: PackedInt64Array
	## From the loss to that moment.
	var seconds: PackedFloat64Array
	## Of each path that is in view there, and otherwise 0.
	var weights: PackedFloat64Array

	func goes_on(path: int, routes: AimyRoutes, longest_s: float) -> bool:
		return routes.is_kept(moments[path]) and seconds[path] < longest_s

	## Among the moments in the four nearest squares, but for those of the last so many seconds.
	func find_neighbours(routes: AimyRoutes, enemy: AimySighting, placement: AimyPlacement,
			ahead_s: float) -> void:
		var feet: Vector3 = placement.to_map(enemy.position)
		var velocity: Vector3 = AimyMaths.turned(enemy.velocity, -placement.turned)
		var bearing: int = enemy.bearing(placement)
		var furthest: float = MOST_REMOTE
		count = 0
		for corner in range(4):
			var east: float = CELL * (float(corner & 1) - 0.5)
			var north: float = CELL * (float(corner >> 1) - 0.5)
			var moment: int = routes.last_filed[AimyMaths.file_of(feet.x + east, feet.y + north)]
			var searched: int = 0
			while routes.is_kept(moment) and searched < MOST_SEARCHED:
				var slot: int = AimyMaths.slot_of(moment)
				var x: float = routes.velocity_x[slot] - velocity.x
				var y: float = routes.velocity_y[slot] - velocity.y
				var remote: float = (x * x + y * y) / (NEAR_VELOCITY * NEAR_VELOCITY)
				if remote < furthest:
					x = routes.x[slot] - feet.x
					y = routes.y[slot] - feet.y
					var z: float = routes.z[slot] - feet.z
					remote += (x * x + y * y) / (NEAR_PLACE * NEAR_PLACE) \
							+ z * z / (NEAR_HEIGHT * NEAR_HEIGHT)
					if bearing < BEARINGS and routes.bearing[slot] < float(BEARINGS):
						var round_by: float = absf(routes.bearing[slot] - float(bearing))
						remote += AimyMaths.square(minf(round_by, float(BEARINGS) - round_by)
								/ NEAR_BEARING)
				if remote < furthest and routes.goes_on(moment, ahead_s):
					insert(moment, remote)
					if count == MOST_NEIGHBOURS:
						furthest = remoteness[MOST_NEIGHBOURS - 1]
				moment = routes.filed_before[slot]
				searched = searched + 1

	func insert(moment: int, remote: float) -> void:
		count = mini(count + 1, MOST_NEIGHBOURS)
		var at: int = count - 1
		while at > 0 and remoteness[at - 1] > remote:
			neighbours[at] = neighbours[at - 1]
			remoteness[at] = remoteness[at - 1]
			at -= 1
		neighbours[at] = moment
		remoteness[at] = remote

	## Let one turn pass.
	func remember(routes: AimyRoutes, enemy: AimySighting, placement: AimyPlacement) -> void:
		turns += 1
		if not enemy.visible or (turns < MOMENT_TURNS and last != NO_MOMENT):
			return
		var the_last: Vector3 = last_place
		var feet: Vector3 = placement.to_map(enemy.position)
		var is_lost: bool = turns > LONGEST_GAP_TURNS or last == NO_MOMENT
		if is_lost or the_last.distance_to(feet) > FASTEST * float(turns) * TURN_S:
			last = NO_MOMENT
			turns = MOMENT_TURNS
		var altitude: float = enemy.position.z - enemy.ground if enemy.gravity > 0.0 else 0.0
		var bearing: int = enemy.bearing(placement)
		var steps: int = int(floorf(float(turns) / float(MOMENT_TURNS)))
		for step in range(1, steps + 1):
			var place: Vector3 = the_last + (feet - the_last) * (float(step) / float(steps))
			var the_floor: float = place.z - minf(altitude, 2.0 * STEP)
			last = routes.add_moment(last, place, the_floor, bearing)
		turns = 0
		last_place = feet

	func transfer(tape: AimyTape) -> void:
		last = tape.carry(last)
		last_place = tape.carry(last_place)
		turns = tape.carry(turns)
		count = tape.carry(count)
		neighbours = tape.carry(neighbours)
		remoteness = tape.carry(remoteness)
		path_count = tape.carry(path_count)
		moments = tape.carry(moments)
		seconds = tape.carry(seconds)
		weights = tape.carry(weights)


class AimyTrail:
	## Counts the times that the enemy has been found afresh.
	var stretch: int
	## The length of this stretch.
	var turns: int
	var hidden_turns: int
	var position: Vector3
	## Its position a turn ago.
	var before: Vector3
	var velocity: Vector3
	## Of its heading, in radians a second, anticlockwise.
	var turn_rate: float
	var acceleration: float
	## 1 while it crosses to the bot's left, and −1 to the right.
	var side: float
	## Time since it last changed side.
	var leg_s: float
	var last_leg_s: float
	var usual_leg_s: float
	## The usual difference between one leg and the usual leg.
	var leg_scatter_s: float
	## Its velocities. That of turn n of the stretch is kept at n % TURNS_KEPT.
	var past_x: PackedFloat64Array
	var past_y: PackedFloat64Array
	## The ways that it faced, kept alike.
	var facing_x: PackedFloat64Array
	var facing_y: PackedFloat64Array

	func past_velocity(turns_ago: int) -> Vector3:
		var the_slot: int = slot(turns_ago)
		return Vector3(past_x[the_slot], past_y[the_slot], 0.0)

	## Let one turn pass.
	func follow(enemy: AimySighting, own: AimyPose) -> void:
		before = position
		var facing: Vector3 = enemy.facing if enemy.visible else past_facing(0)
		if enemy.visible:
			var jumped: bool = before.distance_to(enemy.position) \
					> 4.0 * MOVEMENT_TOP_SPEED * TURN_S
			if jumped or hidden_turns > LOST_TURNS:
				# The enemy's rhythm is kept: it is a habit, and outlasts a life.
				stretch = stretch + 1
				turns = 0
				leg_s = 0.0
				side = 0.0
				before = enemy.position
				velocity = enemy.velocity
			measure(enemy, enemy.position - own.position)
			position = enemy.position
			velocity = enemy.velocity
			hidden_turns = 0
		else:
			hidden_turns += 1
			position = position + AimyMaths.flat(velocity) * TURN_S
		turns += 1
		leg_s = minf(leg_s + TURN_S, LONGEST_LEG_S)
		var the_slot: int = posmod(turns, TURNS_KEPT)
		past_x[the_slot] = velocity.x
		past_y[the_slot] = velocity.y
		facing_x[the_slot] = facing.x
		facing_y[the_slot] = facing.y

	func measure(enemy: AimySighting, offset: Vector3) -> void:
		var was: Vector3 = velocity
		var now: Vector3 = enemy.velocity
		var turned: float = atan2(was.x * now.y - was.y * now.x,
				was.x * now.x + was.y * now.y + 1e-09)
		turn_rate = turned / TURN_S
		acceleration = (AimyMaths.hypot(now.x, now.y) - AimyMaths.hypot(was.x, was.y)) / TURN_S
		var leftward: float = (offset.x * now.y - offset.y * now.x) / (offset.length() + 1e-09)
		if side == 0.0:
			side = AimyMaths.copysign(1.0, leftward)
		elif leftward * side < -SLOWEST_STRAFE:
			var difference: float = leg_s - usual_leg_s
			usual_leg_s += 0.25 * difference
			leg_scatter_s += 0.25 * (absf(clampf(difference, -1.0, 1.0)) - leg_scatter_s)
			side = -side
			last_leg_s = leg_s
			leg_s = 0.0

	func past_facing(turns_ago: int) -> Vector3:
		var the_slot: int = slot(turns_ago)
		return Vector3(facing_x[the_slot], facing_y[the_slot], 0.0)

	## Before the stretch began, the enemy is assumed to have moved as it then did.
	func slot(turns_ago: int) -> int:
		return posmod(maxi(1, turns - turns_ago), TURNS_KEPT)

	## Have the next sighting start a new stretch.
	func lose() -> void:
		hidden_turns = LOST_TURNS + 1

	func transfer(tape: AimyTape) -> void:
		stretch = tape.carry(stretch)
		turns = tape.carry(turns)
		hidden_turns = tape.carry(hidden_turns)
		position = tape.carry(position)
		before = tape.carry(before)
		velocity = tape.carry(velocity)
		turn_rate = tape.carry(turn_rate)
		acceleration = tape.carry(acceleration)
		side = tape.carry(side)
		leg_s = tape.carry(leg_s)
		last_leg_s = tape.carry(last_leg_s)
		usual_leg_s = tape.carry(usual_leg_s)
		leg_scatter_s = tape.carry(leg_scatter_s)
		past_x = tape.carry(past_x)
		past_y = tape.carry(past_y)
		facing_x = tape.carry(facing_x)
		facing_y = tape.carry(facing_y)


## A trained network. Its signals are the inputs, and then each layer's units.
class AimyPredictor:
	var layers: Array[AimyLayer] = [AimyLayer.new(), AimyLayer.new(), AimyLayer.new(),
			AimyLayer.new()]
	var layer_count: int
	var signals: PackedFloat32Array
	var sums: PackedFloat64Array
	var outputs: PackedFloat32Array

	## An input at a time, so that no sum waits for the one before.
	func feed_forward() -> void:
		var last: int = layer_count - 1
		for index in range(last + 1):
			var layer: AimyLayer = layers[index]
			var first: int = layer.first_unit
			var units: int = layer.units
			var biases: int = layer.first_weight + layer.inputs * units
			for unit in range(units):
				sums[unit] = WEIGHTS[biases + unit]
			for i in range(layer.inputs):
				var the_signal: float = signals[layer.first_input + i]
				var row: int = layer.first_weight + i * units
				for unit in range(units):
					# sum = bias + Σ wᵢ·xᵢ
					sums[unit] += WEIGHTS[row + unit] * the_signal
			for unit in range(units):
				var total: float = WEIGHT_UNIT * sums[unit]
				if index == last:
					outputs[unit] = total
				else:
					signals[first + unit] = AimyMaths.activation_tanh(total)

	func transfer(tape: AimyTape) -> void:
		for row in layers:
			row.transfer(tape)
		layer_count = tape.carry(layer_count)
		signals = tape.carry(signals)
		sums = tape.carry(sums)
		outputs = tape.carry(outputs)


class AimyLayer:
	var inputs: int
	var units: int
	var first_input: int
	var first_unit: int
	var first_weight: int

	func transfer(tape: AimyTape) -> void:
		inputs = tape.carry(inputs)
		units = tape.carry(units)
		first_input = tape.carry(first_input)
		first_unit = tape.carry(first_unit)
		first_weight = tape.carry(first_weight)


class AimyGameAxis:
	## As the game last reported it.
	var angle: float
	## How far requests have moved it in this frame.
	var moved: float
	## This turn's.
	var request: float
	## The degrees that the game has yet to be handed.
	var unsent: float

	func follow_report(the_angle: float) -> void:
		moved += wrapf(the_angle - angle, -180.0, 180.0)
		angle = the_angle

	func rest_game_axis(the_angle: float) -> void:
		angle = the_angle
		moved = 0.0
		request = 0.0
		unsent = 0.0

	## The angle to head for. Within a turn it moves on at the view's speed, and so has no steps.
	func wanted_angle(axis: AimyAxis, kept: float) -> float:
		return axis.angle + request - kept * axis.turn

	## End a frame. Gives the turn to make in the next: all but this share of the request.
	func hand_over(kept: float) -> float:
		var turn: float = unsent - kept * request
		unsent -= turn
		moved = 0.0
		return turn

	## Gives the request as it will be sent.
	func queue_request(the_request: float) -> float:
		request = clampf(the_request, -LONGEST_REQUEST, LONGEST_REQUEST)
		unsent += request
		return request

	## Find the turn that the game had made when the next fell due, part of a frame ago.
	func sense_turn(axis: AimyAxis, frames_ago: float) -> void:
		axis.turn = wrapf(angle - frames_ago * moved - axis.angle, -180.0, 180.0)
		axis.angle = wrapf(axis.angle + axis.turn, -180.0, 180.0)

	func transfer(tape: AimyTape) -> void:
		angle = tape.carry(angle)
		moved = tape.carry(moved)
		request = tape.carry(request)
		unsent = tape.carry(unsent)


## All that a bot makes of one enemy.
class AimyTarget:
	var track := AimyTrack.new()
	## From the middle of its body to the middle of what shows, if some is in cover.
	var exposed: Vector3
	var option_count: int
	var chosen: int
	var options: Array[AimyShot] = [AimyShot.new(), AimyShot.new(), AimyShot.new(),
			AimyShot.new(), AimyShot.new(), AimyShot.new()]
	var rays := AimyRays.new()
	var spots := AimySpots.new()
	var futures := AimyFutures.new()

	## Weigh the shots at the futures, choose one, and list the rays that would tell more.
	func choose_shot(enemy: AimySighting, own: AimyPose, launcher: AimyLauncher,
			lead: float) -> void:
		var now: Vector3 = enemy.coasted(launcher.latency_s + TURN_S)
		for i in range(futures.count if lead < 1.0 else 0):
			futures.move_future(i, now + (futures.feet_of(i) - now) * lead)
		# That an enemy is in sight is all that a shot which hits at once needs to know of the
		# world.
		var needs_world: bool = launcher.speed < INSTANT or launcher.splash > 0.0
		var first: Vector3 = futures.feet_of(0)
		if needs_world:
			futures.meet_wall(rays, now)
			futures.meet_floors(rays, launcher.start.distance_to(now) / launcher.speed)
		spots.count = 0
		option_count = 0
		chosen = 0
		spots.search_spots(futures, launcher)
		for i in range(spots.count):
			var feet: Vector3 = spots.found[i].feet
			var the_floor: float = spots.found[i].floor_value
			var middle: Vector3 = (feet + Vector3(0.0, 0.0, 0.5 * futures.height)) + exposed * 1.0
			offer(own, launcher, AimyPurpose.BODY, middle, the_floor)
			if feet.z < the_floor + launcher.splash and launcher.splash > 0.0:
				offer(own, launcher, AimyPurpose.FEET, Vector3(feet.x, feet.y, the_floor),
						the_floor)
		if not (own.yaw.has_stops or own.pitch.has_stops):
			options[chosen].turn_for(own)
		rays.clear_rays()
		if needs_world:
			rays.ask_floor(AimyPurpose.GROUND, now, enemy.height)
			rays.ask_course(now, first, enemy.height)
			for i in range(spots.count):
				rays.ask_floor(AimyPurpose.FLOOR, spots.found[i].feet, enemy.height)
			for i in range(option_count):
				var option: AimyShot = options[i]
				var beyond: float = launcher.splash if option.mark == AimyPurpose.BODY \
						else SHORT_OF_FLOOR
				rays.ask_path(option.mark, option.point, option, launcher, beyond)

	## Add the shot at a point to the options, and choose it if it is the best so far.
	func offer(own: AimyPose, launcher: AimyLauncher, mark: AimyPurpose, point: Vector3,
			the_floor: float) -> void:
		var option: AimyShot = options[option_count]
		var start: Vector3 = launcher.start
		var offset: Vector3 = point - start
		var seconds: float = launcher.flight_time(offset, ZERO)
		var way: Vector3 = launcher.launch_along(offset, seconds)
		option.mark = mark
		option.seconds = maxf(seconds, 0.0)
		option.floor_value = the_floor
		if mark == AimyPurpose.FEET:
			var drop: float = -launcher.heading_after(way, option.seconds).z * offset.length()
			if drop < GRAZING:
				return
		option.start = start
		option.point = point
		option.way = way
		option.heed_path(rays, mark, point)
		var is_stopped: bool = (own.yaw.has_stops or own.pitch.has_stops) and option.turn_for(own)
		option.holding = option.weigh(futures, launcher)
		if is_stopped and option.is_spoiled(futures, launcher, way):
			option.holding = AimyHolding.BEYOND_STOPS
		var is_too_far: bool = offset.length() > launcher.reach + futures.radius + launcher.splash
		if seconds == OUT_OF_REACH or is_too_far or futures.weight[0] == 0.0:
			option.holding = AimyHolding.OUT_OF_REACH
			option.worth = 0.0
		if option.worth > options[chosen].worth:
			chosen = option_count
		option_count += 1

	func add_network_futures(outputs: PackedFloat32Array, wave: AimyWave,
			enemy: AimySighting) -> void:
		var all_odds: float = 0.0
		var unit: float = NARROWED * wave.reach
		for index in range(FUTURES):
			all_odds += AimyMaths.odds(outputs[EACH * index + LOGIT])
		for index in range(FUTURES):
			var mean: int = EACH * index + MEAN
			var wide: int = EACH * index + SPREAD
			var feet: Vector3 = wave.feet_at(enemy, outputs[mean], outputs[mean + 1])
			var away: float = unit * AimyMaths.spread(outputs[wide])
			var across: float = unit * AimyMaths.spread(outputs[wide + 1])
			var weight: float = AimyMaths.odds(outputs[EACH * index + LOGIT]) / all_odds
			futures.add_future(feet, enemy.ground, weight, away, across)

	func transfer(tape: AimyTape) -> void:
		track.transfer(tape)
		exposed = tape.carry(exposed)
		option_count = tape.carry(option_count)
		chosen = tape.carry(chosen)
		for row in options:
			row.transfer(tape)
		rays.transfer(tape)
		spots.transfer(tape)
		futures.transfer(tape)


## Of one enemy, the likeliest first. The weights sum to 1, or to 0 if it is out of reach.
class AimyFutures:
	var count: int
	## Of the enemy's body.
	var radius: float
	var height: float
	## Where its feet will be.
	var x: PackedFloat64Array
	var y: PackedFloat64Array
	var z: PackedFloat64Array
	var floor_value: PackedFloat64Array
	var weight: PackedFloat64Array
	## Standard deviations in metres: along the line of sight, and across it.
	var away: PackedFloat64Array
	var across: PackedFloat64Array

	## Of a straight shot: at the floor if a blast there would reach well, or else at the body.
	func promise(launcher: AimyLauncher, feet: Vector3, the_floor: float) -> float:
		var is_low: bool = feet.z < the_floor + 0.5 * launcher.splash and launcher.splash > 0.0
		var point: Vector3 = Vector3(feet.x, feet.y, the_floor) if is_low \
				else (feet + Vector3(0.0, 0.0, 0.5 * height))
		var heading: Vector3 = (point - launcher.start).normalized()
		return expected_damage(point, heading, 0.0 if is_low else FAR, launcher.splash, 0.0)

	## As a share of a direct hit's, for a shot that passes a point along a unit vector.
	##
	## It bursts `stop` metres further on, and strays by a standard deviation of `blur` metres.
	func expected_damage(point: Vector3, heading: Vector3, stop: float, splash: float,
			blur: float) -> float:
		var level: float = sqrt(heading.x * heading.x + heading.y * heading.y) + 1e-09
		var the_x: float = heading.x / level
		var the_y: float = heading.y / level
		var climb: float = heading.z
		var the_radius: float = radius
		var half: float = 0.5 * height
		var burst: Vector3 = point + heading * stop
		var tall: float = half * level + the_radius * absf(climb)
		var total: float = 0.0
		for i in range(count):
			var dx: float = x[i] - point.x
			var dy: float = y[i] - point.y
			var dz: float = z[i] + half - point.z
			var ahead: float = dx * the_x + dy * the_y
			var aside: float = dy * the_x - dx * the_y
			var above: float = dz * level - ahead * climb
			var beyond: float = ahead * level + dz * climb
			var the_away: float = away[i]
			var the_across: float = across[i]
			# The body as the shot sees it, widened by doubt: P = (area / widened area) / (1 +
			# miss⁴)
			var width: float = the_radius * the_radius \
					+ HALF_WIDTH * (blur * blur + the_across * the_across)
			var the_height: float = tall * tall \
					+ HALF_WIDTH * (blur * blur + the_away * the_away * climb * climb)
			var miss: float = aside * aside / width + above * above / the_height
			var struck: float = the_radius * tall / (sqrt(width * the_height) * (1.0 + miss * miss))
			struck *= clampf(0.5 + 0.5 * (stop - beyond + the_radius) / (the_radius + the_away),
					0.0, 1.0)
			var splashed: float = 0.0
			if splash > 0.0:
				# A blast is a cone, damage = 1 − distance / splash. Doubt widens and lowers it.
				var gap: float = absf(z[i] + half - burst.z) - half
				gap = gap if gap > 0.0 else 0.0
				dx = x[i] - burst.x
				dy = y[i] - burst.y
				var apart: float = sqrt(dx * dx + dy * dy + gap * (gap + 2.0 * the_radius))
				var base: float = (splash + the_radius) * (splash + the_radius)
				var widened: float = base + (the_away * the_away + the_across * the_across) \
						/ CONE_VARIANCE
				var reach: float = sqrt(widened)
				splashed = base / widened * clampf((reach - apart) / (reach - the_radius), 0.0, 1.0)
			total += weight[i] * (struck + (1.0 - struck) * splashed)
		return total

	## An enemy climbs a step at once. It is taken to walk off a ledge half way through a flight.
	func meet_floors(rays: AimyRays, flight_s: float) -> void:
		var furthest_fall: float = 0.125 * USUAL_GRAVITY * flight_s * flight_s
		for i in range(count):
			var the_floor: float = rays.floor_at(AimyPurpose.FLOOR, feet_of(i), floor_value[i])
			if z[i] < floor_value[i] + LOW:
				z[i] += maxf(the_floor - floor_value[i], -furthest_fall)
			elif z[i] < the_floor:
				z[i] = the_floor
			floor_value[i] = the_floor

	## Stop the first future short of a wall on its way.
	func meet_wall(rays: AimyRays, now: Vector3) -> void:
		var then: Vector3 = feet_of(0)
		var found: int = rays.nearest_ray(AimyPurpose.COURSE, then)
		if found != NO_RAY and rays.listed[found].share < 1.0:
			var ray: AimyRay = rays.listed[found]
			var way: Vector3 = AimyMaths.flat(then - now)
			var ahead: Vector3 = (ray.end - ray.start).normalized()
			var the_free: float = maxf((ray.hit_of() - now).dot(ahead) - radius, 0.0)
			if way.length() > the_free and way.dot(ahead) > 0.0:
				move_future(0, then + way * (1.0 - the_free / way.length()) * -1.0)

	## Follow each neighbour until the wave breaks over it.
	func add_route_futures(follower: AimyLookout, routes: AimyRoutes, wave: AimyWave,
			enemy: AimySighting, placement: AimyPlacement) -> void:
		var feet: Vector3 = placement.to_map(enemy.position)
		var eye: Vector3 = placement.to_map(wave.eye)
		var velocity: Vector3 = AimyMaths.turned(enemy.velocity, -placement.turned)
		var ground: float = enemy.ground + placement.origin.z
		for index in range(follower.count):
			var slot: int = AimyMaths.slot_of(follower.neighbours[index])
			var own: Vector3 = Vector3(routes.velocity_x[slot], routes.velocity_y[slot], 0.0)
			# The enemy is some way along the neighbour's path already, and some way to one side.
			var apart: Vector3 = feet - routes.place_of(slot)
			var along_s: float = clampf(apart.dot(own) / (own.dot(own) + 1.0), -MOMENT_S, MOMENT_S)
			var kept_s: float = minf(MOMENTUM_S, TURN_S + wave.flight_s)
			var shift: Vector3 = apart + own * -along_s + (velocity - own) * kept_s
			var step_up: float = ground - routes.floor_value[slot]
			shift = Vector3(shift.x, shift.y, step_up if absf(step_up) < STEP else 0.0)
			var place: Vector3 = routes.place_of(slot) + shift * 1.0
			var time_s: float = -along_s
			var gap: float = eye.distance_to(place) - wave.speed * (time_s - TURN_S)
			var the_floor: float = routes.floor_value[slot] + shift.z
			while gap > 0.0 and routes.later[slot] != NO_MOMENT:
				slot = AimyMaths.slot_of(routes.later[slot])
				var after: Vector3 = routes.place_of(slot) + shift * 1.0
				var next_gap: float = eye.distance_to(after) \
						- wave.speed * (time_s + MOMENT_S - TURN_S)
				var share: float = gap / (gap - next_gap) if next_gap < 0.0 else 1.0
				place = place + (after - place) * share
				time_s = time_s + share * MOMENT_S
				the_floor = the_floor + share * (routes.floor_value[slot] + shift.z - the_floor)
				gap = next_gap
			if gap <= 0.0:
				var altitude: float = maxf(place.z - the_floor, 0.0)
				place = placement.from_map(place)
				var the_height: float = the_floor + altitude
				if enemy.gravity > 0.0 and enemy.landed(place, time_s).z \
						> maxf(the_floor, enemy.ground):
					# Its present jump is not over by then.
					the_height = enemy.landed(place, time_s).z
				var doubt: float = wave.reach * (FOLLOWING_LEAST_DOUBT
						+ FOLLOWING_DOUBT * sqrt(follower.remoteness[index]))
				var the_weight: float = AimyMaths.nearness(follower.remoteness[index])
				add_future((place + Vector3(0.0, 0.0, the_height - place.z)), the_floor,
						the_weight, doubt, doubt)

	## It goes on for a share of the flight time that `time_to_meet` gave.
	func foresee_straight(enemy: AimySighting, launcher: AimyLauncher, flight_s: float,
			share: float) -> void:
		var led_s: float = share * flight_s if flight_s != OUT_OF_REACH else 0.0
		foresee_one(enemy, enemy.coasted(launcher.latency_s + TURN_S + led_s), led_s)
		if flight_s == OUT_OF_REACH:
			weight[0] = 0.0

	## Make a formula's answer the only future.
	func foresee_one(enemy: AimySighting, feet: Vector3, flight_s: float) -> void:
		var doubt: float = (LEAST_DOUBT + DOUBT * enemy.velocity.length()) * flight_s
		clear_futures(enemy)
		add_future(feet, enemy.ground, 1.0, doubt, doubt)

	func add_future(feet: Vector3, the_floor: float, the_weight: float, the_away: float,
			the_across: float) -> void:
		var i: int = count
		move_future(i, feet)
		floor_value[i] = the_floor
		weight[i] = the_weight
		count = i + 1
		away[i] = the_away
		across[i] = the_across

	func move_future(i: int, feet: Vector3) -> void:
		x[i] = feet.x
		y[i] = feet.y
		z[i] = feet.z

	func clear_futures(enemy: AimySighting) -> void:
		count = 0
		radius = enemy.radius
		height = enemy.height

	func feet_of(i: int) -> Vector3:
		return Vector3(x[i], y[i], z[i])

	func transfer(tape: AimyTape) -> void:
		count = tape.carry(count)
		radius = tape.carry(radius)
		height = tape.carry(height)
		x = tape.carry(x)
		y = tape.carry(y)
		z = tape.carry(z)
		floor_value = tape.carry(floor_value)
		weight = tape.carry(weight)
		away = tape.carry(away)
		across = tape.carry(across)


class AimySpots:
	var count: int
	var found: Array[AimySpot] = [AimySpot.new(), AimySpot.new(), AimySpot.new()]
	## Of a shot at each of the first futures.
	var promise: PackedFloat64Array

	## Take the best of the first futures and climb from there, and then the best elsewhere.
	func search_spots(futures: AimyFutures, launcher: AimyLauncher) -> void:
		var starts: int = mini(futures.count, MOST_STARTS)
		for i in range(starts):
			promise[i] = -1.0
			if futures.weight[i] > UNLIKELY or i == 0:
				promise[i] = futures.promise(launcher, futures.feet_of(i), futures.floor_value[i])
		for repeat in range(MOST_SPOTS):
			var best: int = NONE_LEFT
			var most: float = -0.5
			for i in range(starts):
				if promise[i] > most:
					best = i
					most = promise[i]
			if best == NONE_LEFT:
				return
			var feet: Vector3 = futures.feet_of(best)
			var the_floor: float = futures.floor_value[best]
			for i in range(starts):
				if futures.feet_of(i).distance_to(feet) < APART:
					promise[i] = -1.0
			for move in range(4 * 4 if count == 0 else 0):
				var step: float = SPOTS_STEPS[int(floorf(float(move) / 4.0))]
				var way: int = posmod(move, 4)
				var other: Vector3 = Vector3(feet.x + step * WAYS_X[way],
						feet.y + step * WAYS_Y[way], feet.z)
				var the_promise: float = futures.promise(launcher, other, the_floor)
				if the_promise > most:
					feet = other
					most = the_promise
			add_spot(feet, the_floor)

	func add_spot(feet: Vector3, the_floor: float) -> void:
		found[count].feet = feet
		found[count].floor_value = the_floor
		count += 1

	func transfer(tape: AimyTape) -> void:
		count = tape.carry(count)
		for row in found:
			row.transfer(tape)
		promise = tape.carry(promise)


class AimySpot:
	var feet: Vector3
	var floor_value: float

	func transfer(tape: AimyTape) -> void:
		feet = tape.carry(feet)
		floor_value = tape.carry(floor_value)


class AimyRays:
	var count: int
	var is_answered: bool
	var listed: Array[AimyRay] = [AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(),
			AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(),
			AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(),
			AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(),
			AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(),
			AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(),
			AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new(), AimyRay.new()]

	## To each side of where the enemy will be on the next turn, and beyond it.
	func ask_for_room(wave: AimyWave, enemy: AimySighting) -> void:
		var knee: Vector3 = (wave.feet + enemy.velocity * TURN_S + Vector3(0.0, 0.0, SIGHTING_KNEE))
		ask_along(knee, wave.sideways, OPEN_GROUND)
		ask_along(knee, wave.sideways, -OPEN_GROUND)
		ask_along(knee, wave.outward, OPEN_GROUND)

	func ask_along(start: Vector3, way: Vector3, metres: float) -> void:
		var end: Vector3 = start + way * metres
		list_ray(AimyPurpose.ROOM, end, start, end)

	## Look along a shot's path, and so many metres past its target.
	func ask_path(purpose: AimyPurpose, subject: Vector3, shot: AimyShot, launcher: AimyLauncher,
			beyond: float) -> void:
		var pieces: int = 1
		var way: Vector3 = shot.way
		var start: Vector3 = shot.start
		if launcher.gravity > 0.0:
			pieces = VIEW_RAYS if purpose == AimyPurpose.VIEW else ARC_RAYS
		for piece in range(1, pieces + 1):
			var end: Vector3 = shot.start + launcher.flown(way,
					shot.seconds * float(piece) / float(pieces)) * 1.0
			if piece == pieces:
				end = end + launcher.heading_after(way, shot.seconds) * beyond
			list_ray(purpose, subject, start, end)
			start = end

	## Look along the level way from where an enemy is to where it is going, and a little on.
	func ask_course(now: Vector3, then: Vector3, height: float) -> void:
		var start: Vector3 = (now + Vector3(0.0, 0.0, 0.5 * height))
		var way: Vector3 = AimyMaths.flat(then - now)
		list_ray(AimyPurpose.COURSE, then, start, start + way * 1.0 + way.normalized() * height)

	## Look down from as high as the head.
	func ask_floor(purpose: AimyPurpose, feet: Vector3, height: float) -> void:
		list_ray(purpose, feet, (feet + Vector3(0.0, 0.0, height)),
				(feet + Vector3(0.0, 0.0, -DEEPEST)))

	func list_ray(purpose: AimyPurpose, subject: Vector3, start: Vector3, end: Vector3) -> void:
		var ray: AimyRay = listed[count]
		count += 1
		ray.purpose = purpose
		ray.share = 1.0
		ray.is_mate = false
		ray.subject = subject
		ray.start = start
		ray.end = end

	func nearness_of_wall(wave: AimyWave, way: Vector3, the_sign: float) -> float:
		var end: Vector3 = (wave.feet + Vector3(0.0, 0.0, SIGHTING_KNEE)) \
				+ way * (the_sign * OPEN_GROUND)
		var found: int = nearest_ray(AimyPurpose.ROOM, end)
		return 0.0 if found == NO_RAY else 1.0 - listed[found].share

	func floor_at(purpose: AimyPurpose, feet: Vector3, otherwise: float) -> float:
		var found: int = nearest_ray(purpose, feet)
		# It began within a wall.
		if found == NO_RAY or listed[found].share == 0.0:
			return otherwise
		return listed[found].hit_of().z if listed[found].share < 1.0 else -FAR

	## The one that tells most of a place, or NO_RAY. Of a path's, the first that met something.
	func nearest_ray(purpose: AimyPurpose, place: Vector3) -> int:
		var found: int = NO_RAY
		var least: float = NEAR * NEAR
		for i in range(count if is_answered else 0):
			var ray: AimyRay = listed[i]
			if ray.purpose == purpose:
				var way: Vector3 = place - ray.subject
				var apart: float = way.dot(way)
				if apart < least or (apart == least and found >= 0 and listed[found].share == 1.0):
					found = i
					least = apart
		return found

	func clear_rays() -> void:
		count = 0
		is_answered = false

	func transfer(tape: AimyTape) -> void:
		count = tape.carry(count)
		is_answered = tape.carry(is_answered)
		for row in listed:
			row.transfer(tape)


class AimyRay:
	var purpose: AimyPurpose
	## The place that it was cast for.
	var subject: Vector3
	var start: Vector3
	var end: Vector3
	## Of the way from start to end that is free.
	var share: float
	## Whether what it met is a team-mate.
	var is_mate: bool

	## How far past its subject it met something. That is negative if it fell short.
	func metres_past() -> float:
		if share == 1.0:
			return FAR
		var the_start: Vector3 = start
		return share * the_start.distance_to(end) - the_start.distance_to(subject)

	func hit_of() -> Vector3:
		return start + (end - start) * share

	func transfer(tape: AimyTape) -> void:
		purpose = tape.carry(purpose)
		subject = tape.carry(subject)
		start = tape.carry(start)
		end = tape.carry(end)
		share = tape.carry(share)
		is_mate = tape.carry(is_mate)


## What a bot remembers of one enemy.
class AimyTrack:
	var seen_s: float
	var hidden_s: float
	## The share by which its reactions to this sighting outlast their delays.
	var tardiness: float
	## The level velocity that it seems to have.
	var course: Vector3
	## How far that has carried it, in the bot's mind, from where it is.
	var stray: Vector3
	## Its recent mean velocity.
	var heading: Vector3
	## In standard deviations.
	var drift_across: float
	var drift_up: float
	## Its upward speed when it was last seen.
	var climb: float
	## Whether gravity or the ground had just changed that. A landing can blur a turn's climb.
	var was_thrown: bool
	var height: float
	## For how many in a row it has stood.
	var level_turns: int
	## By how much its falls have passed the usual gravity.
	var extra_gravity: float
	## The height that it last stood at.
	var ground: float
	## Whether that is given, as by a game that casts a ray.
	var knows_ground: bool

	## Whether the enemy has been in sight for long enough to be fired at.
	func has_reacted(skill: AimySkill) -> bool:
		var delay_s: float = (skill.notice_s + skill.fire_delay_s) * (1.0 + tardiness)
		return seen_s - TURN_S >= delay_s - 1e-09

	## Let one turn pass, and rewrite the sighting as skill lets the bot have it.
	func perceive(skill: AimySkill, own: AimyPose, enemy: AimySighting, rng: AimyRng) -> void:
		if not enemy.visible:
			hidden_s += TURN_S
			if hidden_s > GLIMPSE_S:
				seen_s = 0.0
			return
		follow_jumps(own, enemy)
		if seen_s == 0.0:
			tardiness = skill.reaction_spread * rng.log_normal(0.5)
		if skill.late_s > 0.0:
			see_late(skill, enemy)
		if skill.wariness > 0.0:
			judge_steadiness(enemy)
		var notice_s: float = skill.notice_s * (1.0 + tardiness)
		enemy.visible = seen_s >= notice_s - 1e-09
		seen_s = seen_s + TURN_S
		hidden_s = 0.0
		if enemy.visible and skill.perception_error > 0.0:
			# An Ornstein–Uhlenbeck process: d ← m·d + √(1 − m²)·N(0, 1)
			var first_look: bool = seen_s < notice_s + 2.0 * TURN_S - 1e-09
			var memory: float = 0.0 if first_look else DRIFT_MEMORY
			var fresh: float = sqrt(1.0 - memory * memory)
			drift_across = memory * drift_across + fresh * rng.normal()
			drift_up = memory * drift_up + fresh * rng.normal()
			var error: Vector3 = misplacement(skill, own, enemy)
			enemy.position = enemy.position + error * 1.0

	## How far from the truth an enemy seems to be.
	func misplacement(skill: AimySkill, own: AimyPose, enemy: AimySighting) -> Vector3:
		var offset: Vector3 = enemy.position - own.position
		var motion: Vector3 = enemy.velocity - own.velocity
		var distance: float = offset.length() + 1e-09
		var sideways: float = sqrt(maxf(0.0,
				motion.dot(motion) - AimyMaths.square(motion.dot(offset) / distance)))
		# σ = error·(0.75 + 0.5·range/(range + 20 m))·(1 + angular speed / 120°/s); half that in
		# height
		var growth: float = 0.75 + 0.5 * distance / (distance + 20.0)
		growth *= 1.0 + rad_to_deg(sideways / distance) / 120.0
		var sigma: float = deg_to_rad(skill.perception_error) * growth
		var across: float = sigma * drift_across
		return Vector3(-across * offset.y, across * offset.x, 0.5 * sigma * drift_up * distance)

	func judge_steadiness(enemy: AimySighting) -> void:
		var velocity: Vector3 = AimyMaths.flat(enemy.velocity)
		if seen_s == 0.0:
			heading = velocity
		var change: Vector3 = velocity - heading
		heading = heading + change * (TURN_S / HEADING_S)

	## The enemy seems to keep its old course for a while, and then to come back to the truth.
	func see_late(skill: AimySkill, enemy: AimySighting) -> void:
		var is_new: bool = seen_s == 0.0 or hidden_s > 0.0
		var kept: float = 0.0 if is_new else exp(-TURN_S / skill.late_s)
		var velocity: Vector3 = enemy.velocity
		var wrong: Vector3 = Vector3(kept * (course.x - velocity.x),
				kept * (course.y - velocity.y), 0.0)
		stray = wrong * TURN_S + stray * kept
		course = velocity + wrong * 1.0
		enemy.velocity = course
		enemy.position = enemy.position + stray * 1.0

	## Tell a jump from a flight, and judge how fast it will fall and where it will land.
	func follow_jumps(own: AimyPose, enemy: AimySighting) -> void:
		var the_climb: float = enemy.velocity.z
		var is_new: bool = seen_s == 0.0 or hidden_s > 0.0
		var pull: float = (climb - the_climb) / TURN_S
		var is_pulled: bool = pull >= LEAST_GRAVITY and not is_new
		if is_pulled and the_climb != 0.0 and climb != 0.0:
			var measured: float = minf(pull, 4.0 * USUAL_GRAVITY) - USUAL_GRAVITY
			extra_gravity += 0.5 * (measured - extra_gravity)
		var is_thrown: bool = is_pulled or (the_climb - climb > HOP_SPEED and not is_new)
		var is_falling: bool = the_climb != 0.0 and (is_new or is_thrown or was_thrown)
		was_thrown = is_thrown
		if not knows_ground:
			judge_ground(own, enemy, is_new)
		climb = the_climb
		height = enemy.position.z
		enemy.gravity = USUAL_GRAVITY + extra_gravity if is_falling else 0.0
		var is_flying: bool = not is_falling and absf(the_climb) > STILL_CLIMB
		enemy.ground = -FAR if is_flying and not knows_ground else ground

	## A blast that is aimed a little above the real floor lands metres away, so it rises slowly.
	func judge_ground(own: AimyPose, enemy: AimySighting, is_new: bool) -> void:
		var the_height: float = enemy.position.z
		var the_climb: float = enemy.velocity.z
		level_turns = level_turns + 1 if absf(the_climb) <= STILL_CLIMB else 0
		var lowest: float = minf(the_height, height)
		if is_new or the_height < ground:
			ground = the_height if level_turns > 0 else minf(the_height, own.position.z)
		elif level_turns >= STANDING_TURNS:
			ground = the_height
		elif minf(the_climb, -climb) > HOP_SPEED and lowest > ground + UNSEEN_DIP:
			# It has hopped on from something higher.
			ground = lowest

	func transfer(tape: AimyTape) -> void:
		seen_s = tape.carry(seen_s)
		hidden_s = tape.carry(hidden_s)
		tardiness = tape.carry(tardiness)
		course = tape.carry(course)
		stray = tape.carry(stray)
		heading = tape.carry(heading)
		drift_across = tape.carry(drift_across)
		drift_up = tape.carry(drift_up)
		climb = tape.carry(climb)
		was_thrown = tape.carry(was_thrown)
		height = tape.carry(height)
		level_turns = tape.carry(level_turns)
		extra_gravity = tape.carry(extra_gravity)
		ground = tape.carry(ground)
		knows_ground = tape.carry(knows_ground)


class AimySighting:
	## When it is not, the rest stays as it was last seen.
	var visible: bool
	## Of the enemy's feet.
	var position: Vector3
	var velocity: Vector3
	## The level unit vector that it looks along; all 0 if that cannot be told.
	var facing: Vector3
	## Of its body, which is taken for an upright cylinder.
	var radius: float
	var height: float
	## How fast it seems to fall. Perception works this out, and the next.
	var gravity: float
	## The height of the floor beneath it, or −FAR if it seems to fly.
	var ground: float

	## Seconds that the next turn's shot takes to meet the enemy, or OUT_OF_REACH.
	func time_to_meet(launcher: AimyLauncher) -> float:
		var feet: Vector3 = coasted(launcher.latency_s + TURN_S)
		var point: Vector3 = feet if launcher.splash > 0.0 \
				else (feet + Vector3(0.0, 0.0, 0.5 * height))
		# A jump comes to nothing in the end.
		var course: Vector3 = (velocity + Vector3(0.0, 0.0, -velocity.z if gravity > 0.0 else 0.0))
		return launcher.flight_time(point - launcher.start, course)

	## Where its feet will be if it holds its course.
	func coasted(seconds: float) -> Vector3:
		return landed(position + velocity * seconds, seconds)

	## Where its feet will be if it takes this long to get above the place.
	func landed(place: Vector3, seconds: float) -> Vector3:
		# z = z₀ + v·t − g·t²/2, until it lands
		var the_height: float = position.z + (velocity.z - 0.5 * gravity * seconds) * seconds
		return Vector3(place.x, place.y, maxf(the_height, minf(ground, position.z)))

	## The way that it faces on the map.
	func bearing(placement: AimyPlacement) -> int:
		var the_facing: Vector3 = AimyMaths.turned(facing, -placement.turned)
		if the_facing.x == 0.0 and the_facing.y == 0.0:
			return BEARINGS
		return posmod(int((atan2(the_facing.y, the_facing.x) / (2.0 * PI) + 1.0) * float(BEARINGS)
				+ 0.5), BEARINGS)

	func transfer(tape: AimyTape) -> void:
		visible = tape.carry(visible)
		position = tape.carry(position)
		velocity = tape.carry(velocity)
		facing = tape.carry(facing)
		radius = tape.carry(radius)
		height = tape.carry(height)
		gravity = tape.carry(gravity)
		ground = tape.carry(ground)


class AimyPose:
	## Of the shooter's feet.
	var position: Vector3
	var velocity: Vector3
	var yaw := AimyAxis.new()
	var pitch := AimyAxis.new()
	var mount := AimyMount.new()
	var placement := AimyPlacement.new()

	## Where the next turn's shot will start.
	func next_eye() -> Vector3:
		return (position + Vector3(0.0, 0.0, EYE)) + velocity * TURN_S

	func transfer(tape: AimyTape) -> void:
		position = tape.carry(position)
		velocity = tape.carry(velocity)
		yaw.transfer(tape)
		pitch.transfer(tape)
		mount.transfer(tape)
		placement.transfer(tape)


## Where the world lies on its map. Only a replay, which turns and levels a path, moves it.
class AimyPlacement:
	## On the map.
	var origin: Vector3
	## By how many radians the map's axes have been turned.
	var turned: float

	func from_map(place: Vector3) -> Vector3:
		return AimyMaths.turned(place - origin, turned)

	func to_map(place: Vector3) -> Vector3:
		return origin + AimyMaths.turned(place, -turned) * 1.0

	func transfer(tape: AimyTape) -> void:
		origin = tape.carry(origin)
		turned = tape.carry(turned)


class AimyMount:
	var has_parent: bool
	## The parent's own directions, in the world.
	var forward: Vector3
	var up: Vector3
	## The same a turn ago.
	var last_forward: Vector3
	var last_up: Vector3
	## The same a turn from now, if it keeps turning.
	var next_forward: Vector3
	var next_up: Vector3
	var overdue: float

	## A direction in the world, as it will lie in the parent's axes on the next turn.
	func to_mount(way: Vector3) -> Vector3:
		if not has_parent:
			return way
		var the_up: Vector3 = next_up.normalized()
		var the_forward: Vector3 = AimyMaths.square_to(the_up, next_forward)
		return Vector3(way.dot(the_forward), way.dot(AimyMaths.cross(the_up, the_forward)),
				way.dot(the_up))

	## The reverse: on the next turn, or as the parent was last reported.
	func from_mount(way: Vector3, is_next_turn: bool) -> Vector3:
		if not has_parent:
			return way
		var the_up: Vector3 = (next_up if is_next_turn else up).normalized()
		var the_forward: Vector3 = AimyMaths.square_to(the_up,
				next_forward if is_next_turn else forward)
		return the_forward * way.x + AimyMaths.cross(the_up, the_forward) * way.y + the_up * way.z

	## Let one turn pass, that fell due so many turns before the parent was last reported.
	func follow_parent(the_overdue: float) -> void:
		var the_forward: Vector3 = forward
		var the_up: Vector3 = up
		var bend: Vector3 = the_forward - last_forward
		var roll: Vector3 = the_up - last_up
		var ahead: float = (1.0 - the_overdue) / maxf(1.0 + the_overdue - overdue, 0.1)
		if bend.length() + roll.length() > SHARPEST_BEND:
			ahead = 0.0
		next_forward = the_forward + bend * ahead
		next_up = the_up + roll * ahead
		last_forward = the_forward
		last_up = the_up
		overdue = the_overdue

	func transfer(tape: AimyTape) -> void:
		has_parent = tape.carry(has_parent)
		forward = tape.carry(forward)
		up = tape.carry(up)
		last_forward = tape.carry(last_forward)
		last_up = tape.carry(last_up)
		next_forward = tape.carry(next_forward)
		next_up = tape.carry(next_up)
		overdue = tape.carry(overdue)


## What a bot may know of one axis.
class AimyAxis:
	var angle: float
	var turn: float
	## Whether a limit cut that turn short.
	var limited: bool
	var turn_before: float
	## Whether the view's speed changes smoothly from turn to turn, as under a hand.
	var eased: bool
	var has_stops: bool
	## The angles at which it stops, if it has stops.
	var low: float
	var high: float

	## The view's angle while this share of the turn has yet to pass.
	##
	## An eased view goes from the speed of the turn before to that of this one. It so trails the
	## axis by half a turn, which it makes up when the turning stops.
	func partway(unmade: float) -> float:
		if not eased:
			return angle - unmade * turn
		var time: float = 1.0 - unmade
		var before: float = turn_before
		# speed = before + (turn − before)·(3t² − 2t³)
		var made: float = before * time + (turn - before) * time * time * time * (1.0 - 0.5 * time)
		var ripple: float = RIPPLE * sin(37.0 * turn) * AimyMaths.square(time * unmade)
		return angle - turn - 0.5 * before + made + ripple * 0.5 * (before + turn)

	func reachable_pitch(the_angle: float) -> float:
		return clampf(the_angle, low, high) if has_stops \
				else clampf(the_angle, -PITCH_LIMIT, PITCH_LIMIT)

	## The nearest that the stops allow, counted so that the way to it never crosses them.
	func reachable_yaw(the_angle: float) -> float:
		if not has_stops:
			return the_angle
		var middle: float = 0.5 * (low + high)
		return clampf(the_angle + 360.0 * floorf((middle - the_angle + 180.0) / 360.0), low, high)

	## Each is the most degrees that the view may turn that way.
	func set_stops(pitch: AimyAxis, left: float, right: float, up: float, down: float) -> void:
		has_stops = left + right < 360.0
		low = -right
		high = left
		pitch.has_stops = minf(up, down) < PITCH_LIMIT
		pitch.low = clampf(-down, -PITCH_LIMIT, PITCH_LIMIT)
		pitch.high = clampf(up, -PITCH_LIMIT, PITCH_LIMIT)

	func transfer(tape: AimyTape) -> void:
		angle = tape.carry(angle)
		turn = tape.carry(turn)
		limited = tape.carry(limited)
		turn_before = tape.carry(turn_before)
		eased = tape.carry(eased)
		has_stops = tape.carry(has_stops)
		low = tape.carry(low)
		high = tape.carry(high)


class AimyPipeline:
	var skill := AimySkill.new()
	## Its skill at 0.5 on the dial: the shipped one, or one that was fitted to people.
	var middle := AimySkill.new()
	var rng := AimyRng.new()
	var launcher := AimyLauncher.new()
	var plan := AimyPlan.new()
	## Where it means to hit, or else the place that it watches.
	var aim_point: Vector3
	## The middle of its target, when it last had one.
	var lost_at: Vector3
	var is_watching: bool
	var hand := AimyHand.new()
	var trigger := AimyTrigger.new()
	## Degrees to add to this turn against a recoil that is expected.
	var pull_yaw: float
	var pull_pitch: float
	## What it asks of its body on this turn.
	var request_yaw: float
	var request_pitch: float
	var corrector := AimyTwinCorrector.new()

	## Turn what the hand means into requests to the body.
	func request() -> void:
		var share: float = skill.correction
		var yaw: float = hand.yaw + share * pull_yaw
		var pitch: float = hand.pitch + share * pull_pitch
		corrector.request_turn(yaw, pitch, share)
		yaw = corrector.yaw.memory.request
		pitch = corrector.pitch.memory.request
		request_yaw = yaw
		request_pitch = pitch
		pull_yaw = 0.0
		pull_pitch = 0.0

	## With no target, keep in view the place where it lost one, or else look in this direction.
	func idle(own: AimyPose, yaw: float, pitch: float) -> void:
		if is_watching:
			var way: Vector3 = own.mount.to_mount(lost_at - own.next_eye())
			aim_point = lost_at
			yaw = AimyMaths.yaw_of(way)
			pitch = AimyMaths.pitch_of(way)
		look_towards(own, yaw, pitch)

	## Move the hand to look somewhere, with no thought of firing.
	func look_towards(own: AimyPose, yaw: float, pitch: float) -> void:
		plan.plan(own, yaw, pitch)
		plan.tolerance = 0.0
		trigger.holding = AimyHolding.NO_TARGET
		move(own)

	## Move the hand for the chosen shot. If the last plan was for none, it is at a new target.
	func aim_for(target: AimyTarget, own: AimyPose, enemy: AimySighting) -> void:
		var shot: AimyShot = target.options[target.chosen]
		var point: Vector3 = shot.point
		var velocity: Vector3 = enemy.velocity
		if plan.tolerance == 0.0:
			trigger.ready_trigger(point + velocity * -TURN_S, rng)
		aim_towards(own, shot.yaw, shot.pitch, shot.start.distance_to(point), enemy.radius)
		var fluster: float = skill.fluster_s * hand.mean_rate / plan.tolerance
		trigger.keep_rhythm(skill, launcher.is_loaded, fluster, rng)
		trigger.follow_point(point, velocity, shot.seconds)
		aim_point = point
		lost_at = (enemy.position + Vector3(0.0, 0.0, 0.5 * enemy.height))
		is_watching = true

	## Move the hand for a target of this radius, so far off.
	func aim_towards(own: AimyPose, yaw: float, pitch: float, apart: float, radius: float) -> void:
		var is_new: bool = plan.tolerance == 0.0
		plan.plan(own, yaw, pitch)
		plan.tolerance = rad_to_deg(SLACK * radius / (apart + SLACK * radius))
		if is_new:
			hand.take_up(skill, plan, own, rng)
		move(own)

	func move(own: AimyPose) -> void:
		hand.across.allow_for_body(skill, corrector.yaw.learner)
		hand.up.allow_for_body(skill, corrector.pitch.learner)
		hand.move_hand(skill, plan, own, rng)

	## Let one turn pass: have the aim watch the place, and list the rays for the next turn.
	func await_enemy(lookout: AimyLookout, routes: AimyRoutes, target: AimyTarget,
			own: AimyPose) -> void:
		var rays: AimyRays = target.rays
		var hidden_s: float = target.track.hidden_s
		var goes_on: bool = false
		if hidden_s == TURN_S:
			lookout.path_count = mini(lookout.count, PATHS)
			rays.is_answered = false
			for i in range(lookout.path_count):
				lookout.moments[i] = lookout.neighbours[i]
				lookout.seconds[i] = 0.0
		for i in range(lookout.path_count):
			var is_in_view: bool = rays.is_answered and i < rays.count \
					and rays.listed[i].share == 1.0
			var is_awaited: bool = is_in_view and lookout.seconds[i] + EARLY_S > hidden_s
			var is_followed: bool = lookout.goes_on(i, routes, skill.lead * FORESIGHT_S)
			lookout.weights[i] = AimyMaths.nearness(lookout.remoteness[i]) \
					if is_awaited and is_followed else 0.0
			if is_followed and not is_awaited:
				lookout.moments[i] = routes.later[AimyMaths.slot_of(lookout.moments[i])]
				lookout.seconds[i] += MOMENT_S
			goes_on = goes_on or lookout.goes_on(i, routes, FORESIGHT_S)
		watch_likeliest(lookout, rays)
		rays.clear_rays()
		if not goes_on:
			lookout.path_count = 0
		for i in range(lookout.path_count):
			var feet: Vector3 = own.placement.from_map(routes.place_of(AimyMaths.slot_of(lookout.moments[i])))
			var the_middle: Vector3 = (feet + Vector3(0.0, 0.0, 0.5 * target.futures.height))
			rays.list_ray(AimyPurpose.SIGHT, feet, own.next_eye(), the_middle)

	func watch_likeliest(lookout: AimyLookout, rays: AimyRays) -> void:
		var most: float = 0.0
		for i in range(lookout.path_count):
			var total: float = 0.0
			for other in range(lookout.path_count if lookout.weights[i] > 0.0 else 0):
				if rays.listed[i].end.distance_to(rays.listed[other].end) < SAME_PLACE:
					total += lookout.weights[other]
			if total > most:
				most = total
				lost_at = rays.listed[i].end

	## Let one turn pass, and rewrite the sighting as skill lets the bot have it.
	##
	## `ground` is the height of the floor beneath the enemy, or FAR if the caller cannot tell.
	func notice(target: AimyTarget, own: AimyPose, enemy: AimySighting, ground: float) -> void:
		var track: AimyTrack = target.track
		if enemy.visible:
			if track.hidden_s > 0.0 or track.seen_s == 0.0:
				target.rays.clear_rays()
			ground = target.rays.floor_at(AimyPurpose.GROUND, enemy.position, ground)
			track.knows_ground = ground < FAR
			if track.knows_ground:
				track.ground = ground
		track.perceive(skill, own, enemy, rng)

	## From the turn that it has just made.
	func learn_body(own: AimyPose) -> void:
		corrector.observe_turn(own.yaw, own.pitch)

	func transfer(tape: AimyTape) -> void:
		skill.transfer(tape)
		middle.transfer(tape)
		rng.transfer(tape)
		launcher.transfer(tape)
		plan.transfer(tape)
		aim_point = tape.carry(aim_point)
		lost_at = tape.carry(lost_at)
		is_watching = tape.carry(is_watching)
		hand.transfer(tape)
		trigger.transfer(tape)
		pull_yaw = tape.carry(pull_yaw)
		pull_pitch = tape.carry(pull_pitch)
		request_yaw = tape.carry(request_yaw)
		request_pitch = tape.carry(request_pitch)
		corrector.transfer(tape)


class AimyTwinCorrector:
	var yaw := AimyAxisCorrector.new()
	var pitch := AimyAxisCorrector.new()
	var rng := AimyRng.new()

	## Leave in each axis's memory the request for its turn, with a share of the correction.
	func request_turn(the_yaw: float, the_pitch: float, share: float) -> void:
		var used: float = share
		yaw.learner.request(yaw.memory, the_yaw, used)
		pitch_learner().request(pitch.memory, the_pitch, used)

	## Learn from the turn that was sensed on each axis.
	func observe_turn(the_yaw: AimyAxis, the_pitch: AimyAxis) -> void:
		var learner: AimyLearner = yaw.learner
		learner.observe(yaw.memory, the_yaw.turn, the_yaw.limited)
		pitch_learner().observe(pitch.memory, the_pitch.turn, the_pitch.limited)
		return

	func pitch_learner() -> AimyLearner:
		return pitch.learner

	func transfer(tape: AimyTape) -> void:
		yaw.transfer(tape)
		pitch.transfer(tape)
		rng.transfer(tape)


class AimyAxisCorrector:
	var learner := AimyLearner.new()
	var memory := AimyMemory.new()

	func transfer(tape: AimyTape) -> void:
		learner.transfer(tape)
		memory.transfer(tape)


## What one axis remembers from turn to turn, in degrees.
class AimyMemory:
	var previous: float
	var desired: float
	var request: float
	var limited: bool
	## Whether the request was the rule's own doing, and not a random turn or somebody else's.
	var is_guarded: bool
	var guard := AimyGuard.new()
	## This turn's and the last one's, so that asking twice changes nothing.
	var goals: Array[AimyGoal] = [AimyGoal.new(), AimyGoal.new()]
	var now: int

	## Remember a request on its way to the body.
	func send(the_desired: float, the_request: float) -> float:
		is_guarded = false
		desired = the_desired
		request = the_request
		return the_request

	func has_stepped_back() -> bool:
		return guard.turns_back > 0

	## Take note of the turn that the last request led to.
	func remember(actual: float, the_limited: bool) -> void:
		var the_goal: AimyGoal = goal(desired)
		# A rule that presses on a stop, away from its goal, would learn nothing there for ever.
		var is_pressing: bool = the_limited and request * desired < 0.0 and actual == 0.0
		if is_guarded:
			guard.judge_turn(the_goal, 0.0 if the_limited else actual)
			guard.count_harm(PLANNERS_WASTE, CAUTIONS)
		elif is_guarded:
			guard.judge_turn(the_goal, request if is_pressing else 0.0 if the_limited else actual)
			guard.count_harm(LEARNERS_WASTE, 0.0)
		the_goal.turn = actual
		now = 1 - now
		request = 0.0
		previous = actual
		limited = the_limited

	func goal(the_desired: float) -> AimyGoal:
		goals[now].follow_goal(goals[1 - now], the_desired)
		return goals[now]

	func transfer(tape: AimyTape) -> void:
		previous = tape.carry(previous)
		desired = tape.carry(desired)
		request = tape.carry(request)
		limited = tape.carry(limited)
		is_guarded = tape.carry(is_guarded)
		guard.transfer(tape)
		for row in goals:
			row.transfer(tape)
		now = tape.carry(now)


class AimyGoal:
	var desired: float
	## The turn that was made after it.
	var turn: float
	## The largest turn ever desired. One that is as large may have been clamped.
	var largest: float
	var move: float
	var last_move: float
	var trend: float
	## The mean square of the moves about their trend.
	var jitter: float
	## The mean size of the desired turns.
	var usual_size: float
	## How often it has lately waited for the view, as it does in a flick.
	var stillness: float
	## In degrees a turn.
	var speed: float

	## Work out what is known with a new desired turn, from what was known on the turn before.
	func follow_goal(before: AimyGoal, the_desired: float) -> void:
		var the_move: float = the_desired - before.desired + before.turn
		var size: float = absf(the_desired)
		var last_size: float = absf(before.desired)
		# What a clamp hid and now shows, or now hides, is no move.
		var is_shown: bool = last_size == before.largest and the_move * before.desired > 0.0
		if is_shown or (size == before.largest and the_move * the_desired < 0.0):
			the_move = 0.0
		desired = the_desired
		largest = maxf(before.largest, size)
		var value_1: float = the_move
		var value_2: float = before.move
		var value_3: float = before.stillness
		move = value_1
		last_move = value_2
		stillness = value_3
		if SIZEABLE < last_size and last_size < before.largest:
			var has_waited: float = 1.0 if absf(the_move) < WAITING * last_size else 1e-09
			stillness += MEAN_RATE * (has_waited - before.stillness)
		# The median of the last three moves ignores a jump.
		var low: float = minf(before.move, before.last_move)
		var high: float = maxf(before.move, before.last_move)
		var change: float = minf(maxf(the_move, low), high) - before.trend
		trend = before.trend + TREND_RATE * change
		jitter = before.jitter + MEAN_RATE * (change * change - before.jitter)
		usual_size = before.usual_size + MEAN_RATE * (size - before.usual_size)
		# Or they would fade into denormal numbers, which are slow.
		if jitter < 1e-18:
			jitter = 0.0
			trend = before.trend + change
		if usual_size < 1e-09:
			usual_size = 0.0
		# A goal outruns the desired turns only if they ignore what the view does.
		var trust: float = trend * trend / (trend * trend + 0.5 * jitter + 1e-12)
		speed = clampf(trust * trend, -usual_size, usual_size)

	func transfer(tape: AimyTape) -> void:
		desired = tape.carry(desired)
		turn = tape.carry(turn)
		largest = tape.carry(largest)
		move = tape.carry(move)
		last_move = tape.carry(last_move)
		trend = tape.carry(trend)
		jitter = tape.carry(jitter)
		usual_size = tape.carry(usual_size)
		stillness = tape.carry(stillness)
		speed = tape.carry(speed)


class AimyGuard:
	## How far the view has lately moved.
	var travel: float
	## Degrees of waste that are the goal's doing, as it moved while the view was on its way.
	var excused: float
	var waste: float
	var harms: float
	var halvings: float
	## How much longer the spell lasts.
	var turns_back: int

	func reset_guard() -> void:
		travel = 0.0
		excused = 0.0
		waste = 0.0
		harms = 0.0
		halvings = 0.0
		turns_back = 0

	func cautious_request(desired: float) -> float:
		return clampf(desired, -HALF_CIRCLE, HALF_CIRCLE) * pow(0.5, halvings)

	## Only this share of the rule's error is left. Old requests are still under way.
	func forgive(left: float) -> void:
		if left < MENDED:
			harms = left * harms
			turns_back = int(left * float(turns_back))
			excused += (1.0 - left) * travel / (1.0 - RECENT)

	## Act on too much waste. `cautions` is how many harms the rule can answer by itself.
	func count_harm(most_waste: float, cautions: float) -> void:
		var is_back: bool = turns_back > 0
		turns_back = maxi(0, turns_back - 1)
		if waste < most_waste:
			return
		if is_back:
			halvings = minf(halvings + 1.0, MOST_HALVINGS)
		else:
			harms = minf(harms + waste / most_waste, MOST_HARMS)
		waste = 0.0
		if harms > cautions:
			var spell: float = FIRST_SPELL * pow(SPELL_GROWTH, harms - cautions - 1.0)
			turns_back = maxi(turns_back, int(spell))

	## Add a turn's waste to the sum.
	func judge_turn(goal: AimyGoal, actual: float) -> void:
		var desired: float = goal.desired
		var size: float = absf(actual)
		var toward: float = minf(size, absf(desired)) if actual * desired > 0.0 else 0.0
		var away: float = size - toward if absf(desired - actual) > CLOSE_ENOUGH else 0.0
		var under_way: float = travel + absf(desired - goal.move)
		var the_excused: float = RECENT * excused + minf(absf(goal.move), under_way)
		excused = maxf(the_excused - away, 1e-09)
		away = maxf(away - the_excused, 0.0)
		travel = RECENT * travel + size + 1e-09
		var share: float = 1.0 / (travel + SLIGHT_TRAVEL)
		waste = maxf(0.0, waste + share * (away - DYING_DOWN * toward))
		var is_on_its_way: bool = toward > 0.0 and absf(desired) > CLOSE_ENOUGH and waste == 0.0
		var undone: float = share * FORGIVENESS * toward + (IMPATIENCE if is_on_its_way else 0.0)
		harms = maxf(0.0, harms - undone)
		halvings = maxf(0.0, halvings - undone)

	func transfer(tape: AimyTape) -> void:
		travel = tape.carry(travel)
		excused = tape.carry(excused)
		waste = tape.carry(waste)
		harms = tape.carry(harms)
		halvings = tape.carry(halvings)
		turns_back = tape.carry(turns_back)


## Weights and their schedule. Two axes may share one.
class AimyLearner:
	var settings := AimyLearnerSettings.new()
	## Turns learned from since the start, or since waking.
	var age: int
	var frozen: bool
	var mpc := AimyMpc.new()

	## Start again from passing requests through, as for another body.
	func forget_body(memory: AimyMemory) -> void:
		mpc.reset_mpc()
		restart_schedule()
		memory.guard.reset_guard()

	## Start the schedule again, from the present weights.
	func restart_schedule() -> void:
		age = 0
		frozen = false

	func request(memory: AimyMemory, desired: float, share: float) -> void:
		desired = clampf(desired, -(FASTEST_TURN * TURN_S), FASTEST_TURN * TURN_S)
		request_by_rule(memory, desired, share)
		return

	## Send the request for a desired turn, with a share of the correction.
	func request_by_rule(memory: AimyMemory, desired: float, share: float) -> float:
		memory.send(desired, choose_request(memory, desired, share))
		memory.is_guarded = share > 0.0
		return memory.request

	func choose_request(memory: AimyMemory, desired: float, share: float) -> float:
		if share == 0.0:
			return desired
		if memory.has_stepped_back():
			return memory.guard.cautious_request(desired)
		return mpc.mpc_request(memory.goal(desired), share, memory.guard.harms)

	## How late the body is thought to answer.
	func delay_s() -> float:
		return float(mpc.model.delay) * TURN_S

	## The degrees that a caller who means one step at a time has yet to see the body make.
	func steps_to_come(is_stepwise: bool) -> float:
		mpc.is_stepwise = is_stepwise
		return mpc.unseen_steps() if is_stepwise else 0.0

	## Learn from the turn that the last request led to.
	func observe(memory: AimyMemory, actual: float, limited: bool) -> void:
		var the_request: float = memory.request
		memory.remember(actual, limited)
		learn_model(memory, the_request)

	## It freezes on schedule. A surprise wakes it for half of that, and a new body for all.
	func learn_model(memory: AimyMemory, the_request: float) -> void:
		var guard: AimyGuard = memory.guard
		var goal: AimyGoal = memory.goals[1 - memory.now]
		var is_informative: bool = mpc.mpc_observe(goal, the_request, memory.previous,
				memory.limited)
		if mpc.take_clip():
			var is_surprising: bool = mpc.is_surprise()
			if is_surprising or guard.turns_back > 0:
				age = mini(age, int(floorf(float(settings.decay_turns) / 2.0)))
				frozen = false
			if not frozen and mpc.keep_clip(is_surprising):
				age = 0
		if frozen:
			return
		age += 1 if is_informative else 0
		frozen = age >= settings.decay_turns
		guard.forgive(mpc.improve_model(goal))
		if mpc.fit.blind_misfit > USELESS_MISFIT:
			guard.turns_back = maxi(guard.turns_back, 1)

	func transfer(tape: AimyTape) -> void:
		settings.transfer(tape)
		age = tape.carry(age)
		frozen = tape.carry(frozen)
		mpc.transfer(tape)


class AimyMpc:
	var model := AimyModel.new()
	var replay := AimyReplay.new()
	var fit := AimyFit.new()
	## By what share of the goal's speed the body has lately turned further than the model.
	var slip: float
	## Whose answer the model has predicted. Beyond that it is only an extrapolation.
	var largest_request: float
	## For how many more clips the last surprise counts.
	var doubt: int
	## The number of its clip.
	var doubted: int
	var search := AimySearch.new()
	var search_until: int
	var latest := AimyClip.new()
	## Of the latest clip that are new.
	var rows: int
	var motion := AimyMotion.new()
	var hold := AimyHold.new()
	var planner := AimyPlanner.new()
	## Whether the planner's gains are those of the model.
	var is_planned: bool
	## The motion when the next request takes effect.
	var ahead := AimyMotion.new()
	## How far the view turns until then.
	var under_way: float
	## Each desired turn is a step on top of those before, and not all of the way that remains.
	var is_stepwise: bool
	## What the body could not make of those steps, and still owes.
	var shortfall: float

	## Forget the body, and take it to be at rest and to do just as it is asked.
	func reset_mpc() -> void:
		model.set_plain(1.0)
		search.former.set_plain(1.0)
		motion.set_steady(0.0, 0.0)
		replay.distrust_before(replay.stored + 1, 0.0)
		for repeat in range(LENGTH):
			latest.record_turn(0.0, 0.0, false)
		replay.stored = 0
		rows = 0
		doubt = 0
		doubted = 0
		search.number = 0
		search_until = 0
		hold.silent_turns = 0
		largest_request = 0.0
		slip = 0.0
		hold.stop_side = 0.0
		shortfall = 0.0
		assess()

	## The request for a desired turn. With less than a whole share, some momentum is left in.
	func mpc_request(goal: AimyGoal, share: float, harms: float) -> float:
		var desired: float = goal.desired
		var overdue: int = hold.silent_turns - 2 \
				- (model.delay if replay.stored > PROVEN else LONGEST_DELAY)
		if overdue > 0:
			# Lean gradually harder, to find the edge of a dead zone. If there is none, it is stuck.
			var lean: float = LEAN_RATE * AimyMaths.square(float(overdue))
			return desired + AimyMaths.copysign(lean, desired) if lean < WIDEST_DEAD_ZONE \
					else desired
		if replay.stored == 0 or hold.is_beyond_stop(desired):
			# A plan would brake for a turn that cannot be made, and so bounce off the stop.
			return desired / float(model.delay + 1)
		var caution: float = pow(CAUTION, float(int(minf(harms, CAUTIONS) + 0.5))) if harms > 0.0 \
				else 1.0
		var roughness: float = maxf(0.0, fit.misfit - MOST_FRICTION) / ROUGH
		var variance: float = caution * (fit.misfit * fit.misfit) * (1.0 + roughness)
		if not is_planned or variance != planner.variance:
			planner.solve_gains(model, variance)
			is_planned = true
		unseen_steps()
		var speed: float = 0.0 if is_stepwise else goal.speed
		var gap: float = desired if is_stepwise \
				else desired + float(model.delay) * speed - under_way
		var momentum: float = minf(maxf(1.0 - model.drag(), 0.0), MOST_MOMENTUM)
		gap += (1.0 - share) * momentum * (ahead.last_turn - gap) + shortfall
		if absf(desired) >= goal.largest and not is_stepwise:
			# A clamp hides more of the way, and a gentle plan will see the rest in time.
			gap += desired * variance / (variance + 1.0)
		var ignored: float = model.terms[DEAD_ZONE] + model.terms[THRESHOLD]
		var bound: float = ignored + BOLDNESS \
				* maxf(largest_request / (1.0 + variance), absf(desired))
		bound = minf(bound, maxf(WILDEST_REQUEST, absf(desired)))
		var push: float = push_towards(goal, gap, speed)
		var slight: float = SLIGHT_PUSH * maxf(0.0, minf(fit.grain, FINE_GRAIN) - absf(speed))
		var request: float = clampf(model.request_giving(push, slight), -bound, bound)
		if not is_finite(request):
			return desired
		if is_stepwise:
			var made: float = model.predict_turn(ahead, model.push_of(request))
			shortfall = clampf(gap - made, -goal.largest, goal.largest)
		return request

	func push_towards(goal: AimyGoal, gap: float, speed: float) -> float:
		var hardest_stop: float = 1e+18
		if goal.stillness > STILL_GOAL and absf(goal.desired) < goal.largest and not is_stepwise:
			hardest_stop = SCATTER / (fit.misfit * absf(planner.response[model.delay]) + 1e-09)
		# A miss within the grain, which adds up over a delay, is left: the view would hunt round
		# it.
		var band: float = maxf(fit.grain, minf(float(model.delay + 1) * fit.grain, CLOSE_ENOUGH))
		var miss: float = pow(gap - speed, 6.0)
		gap = speed + (gap - speed) * miss / (miss + pow(band, 6.0) + 1e-36)
		var push: float = planner.first_push(model, ahead, gap, speed, hardest_stop)
		push += model.steady_push(ahead, speed)
		return planner.limited_push(model, ahead, push, gap, speed) if model.has_limits() else push

	## How much of what was desired has yet to show. It sets `ahead` and `under_way`.
	func unseen_steps() -> float:
		under_way = 0.0
		ahead.copy_motion(motion)
		for row in range(LENGTH - model.delay, LENGTH):
			under_way += model.simulate(ahead, model.push_of(latest.requests[row]))
		return under_way + shortfall

	## Search on, for more steps while clips are few. Gives the share of the misfit that is left.
	func improve_model(goal: AimyGoal) -> float:
		var before: float = fit.blind_misfit
		for repeat in range(maxi(int(floorf(float(CLIPS) / float(maxi(replay.stored, 1)))), 1)):
			if search.number < search_until and search.search_step(fit, model, replay,
					absf(goal.speed) > STILL):
				assess()
				fit.play_clip(model, latest, false)
				motion.copy_motion(fit.motion)
		return (fit.blind_misfit + 1e-09) / (before + 1e-09)

	## Store the latest clip, and say whether it shows that the body has changed.
	func keep_clip(is_surprising: bool) -> bool:
		var has_changed: bool = is_surprising and doubt > 0
		if has_changed:
			replay.distrust_before(doubted, DISTRUST)
			search.number = 0
			search_until = 0
			largest_request *= DISTRUST
		elif replay.stored > doubted + PROVEN:
			search.former.copy_model(model)
		replay.store(latest)
		if is_surprising and fits_former(latest, RECALL):
			# The clips of its body count again, and no others.
			for i in range(CLIPS):
				if replay.clips[i].trust > 0.0:
					replay.clips[i].summarise()
					replay.clips[i].trust *= 1.0 if fits_former(replay.clips[i], 1.0) else 0.0
			model.copy_model(search.former)
		var is_new: bool = replay.stored <= PROVEN
		if is_surprising and not is_new:
			doubt = DOUBTFUL_CLIPS
			doubted = replay.stored
		assess()
		search.steps = 0
		search.steps_made = 0
		search.is_refit = true
		var share: float = 1.0 if is_surprising or is_new else 0.1 + 2.0 * fit.misfit
		search_until = maxi(search_until, search.number + int(share * float(PATIENCE)))
		return has_changed

	func assess() -> void:
		fit.assess(model, replay)
		is_planned = false

	func fits_former(clip: AimyClip, margin: float) -> bool:
		var error: float = fit.play_clip(search.former, clip, false)
		return margin * error <= fit.play_clip(model, clip, false)

	## Whether the model got the latest clip much more wrong than it usually does.
	func is_surprise() -> bool:
		var usual: float = AimyMaths.square(minf(fit.misfit, MOST_USUAL)) + fit.least_error(latest)
		if fit.play_clip(model, latest, false) > SURPRISING * usual + HARMLESS:
			return true
		doubt = maxi(0, doubt - 1)
		return false

	## Whether the latest clip is whole, and shows any movement. The first few are cut short.
	func take_clip() -> bool:
		if rows < mini(SCORED, 2 + 2 * replay.stored):
			return false
		rows = 0
		latest.summarise()
		return latest.power > STILL * STILL

	## Record a turn, and say whether it is one to learn from.
	func mpc_observe(goal: AimyGoal, request: float, actual: float, limited: bool) -> bool:
		var due: float = request if model.delay == 0 else latest.requests[LENGTH - model.delay]
		var predicted: float = model.predict_turn(motion, model.push_of(due))
		if hold.is_held(goal.desired, predicted, actual) and replay.stored >= PROVEN:
			# The turn before may have met a stop partway through.
			latest.limited |= int(1) << (LENGTH - 1)
			limited = true
		limited = limited or hold.silent_turns > LONGEST_SILENCE
		if latest.record_turn(request, actual, limited) or rows > 0:
			rows = mini(rows + 1, SCORED)
		hold.follow_stop(goal.desired, predicted - actual if limited else 0.0, actual)
		if limited:
			motion.impose_turn(actual)
			shortfall = 0.0
			return false
		# An error within the grain is the view's alone and no momentum, unless friction explains
		# it.
		var unfelt: float = UNFELT * maxf(0.0, fit.grain - SLOW_TURN * fit.misfit)
		model.see_turn(motion, actual + clampf(predicted - actual, -unfelt, unfelt))
		# The normalised delta rule. It learns only while the view keeps up with a moving goal.
		var error: float = actual - predicted
		var speed: float = goal.speed
		var step: float = SLIP_RATE * speed \
				/ (speed * speed + AimyMaths.square(predicted - speed) + error * error
				+ goal.jitter + STILL)
		slip = clampf(slip + step * error, -1.0, 1.0)
		motion.drift = slip * speed
		if absf(error) < WELL_PREDICTED * absf(predicted):
			largest_request = maxf(largest_request, absf(due))
		return rows > 0

	func transfer(tape: AimyTape) -> void:
		model.transfer(tape)
		replay.transfer(tape)
		fit.transfer(tape)
		slip = tape.carry(slip)
		largest_request = tape.carry(largest_request)
		doubt = tape.carry(doubt)
		doubted = tape.carry(doubted)
		search.transfer(tape)
		search_until = tape.carry(search_until)
		latest.transfer(tape)
		rows = tape.carry(rows)
		motion.transfer(tape)
		hold.transfer(tape)
		planner.transfer(tape)
		is_planned = tape.carry(is_planned)
		ahead.transfer(tape)
		under_way = tape.carry(under_way)
		is_stepwise = tape.carry(is_stepwise)
		shortfall = tape.carry(shortfall)


class AimyPlanner:
	var response: PackedFloat64Array
	## Turns at the start whose gaps do not count. A filter cannot be undone without ringing.
	var grace: int
	## Of a push's error, as a share of its square. It sets the price.
	var variance: float
	## The gains for the first push.
	var first: PackedFloat64Array
	## For the one that would follow.
	var second: PackedFloat64Array
	## For the first push of a plan with one more turn of grace.
	var gentle: PackedFloat64Array
	var equations := AimyEquations.new()
	var motion := AimyMotion.new()

	## The push nearest to the wanted one from which the view can still stop at the goal.
	func limited_push(model: AimyModel, the_motion: AimyMotion, wanted: float, gap: float,
			speed: float) -> float:
		var fast: float = feasible(model, the_motion, wanted)
		var side: float = AimyMaths.copysign(1.0, gap - speed)
		if overshoot(model, the_motion, fast, gap, speed) <= TOLERANCE * absf(gap - speed):
			return fast
		var back: float = push_for(model, the_motion, speed - side * absf(gap))
		var slow: float = feasible(model, the_motion, back)
		for repeat in range(HALVINGS):
			var push: float = 0.5 * (slow + fast)
			if overshoot(model, the_motion, push, gap, speed) > 0.0:
				fast = push
			else:
				slow = push
		return slow

	## How far past the goal the view goes if it brakes as hard as it can after this push.
	func overshoot(model: AimyModel, the_motion: AimyMotion, push: float, gap: float,
			speed: float) -> float:
		var ahead: AimyMotion = motion
		var side: float = AimyMaths.copysign(1.0, gap - speed)
		ahead.copy_motion(the_motion)
		var beyond: float = side * (model.simulate(ahead, push) - gap)
		for repeat in range(LONGEST_STOP):
			var brake: float = feasible(model, ahead, push_for(model, ahead, speed))
			var closing: float = side * (model.simulate(ahead, brake) - speed)
			if closing < 1e-06:
				break
			beyond += closing
		return beyond

	func push_for(model: AimyModel, the_motion: AimyMotion, turn: float) -> float:
		return (turn - coast(model, the_motion)) / leverage(model)

	func feasible(model: AimyModel, the_motion: AimyMotion, push: float) -> float:
		var the_coast: float = coast(model, the_motion)
		var turn: float = the_coast + leverage(model) * push
		turn = AimyMaths.within(turn, 0.0, AimyMaths.reach(model.terms[TOP_SPEED]))
		turn = AimyMaths.within(turn, the_motion.last_turn,
				AimyMaths.reach(model.terms[TOP_ACCELERATION]))
		push = AimyMaths.within((turn - the_coast) / leverage(model), 0.0,
				AimyMaths.reach(model.terms[TOP_PUSH]))
		return AimyMaths.within(push, the_motion.pushes[0], AimyMaths.reach(model.terms[TOP_SLEW]))

	## The turn for each degree of push. A filter that cannot be undone is taken to act at once.
	func leverage(model: AimyModel) -> float:
		return model.total_push() if grace > 0 else model.terms[ON_PUSH]

	## The coming turn with no push.
	func coast(model: AimyModel, the_motion: AimyMotion) -> float:
		var turn: float = model.terms[BIAS] + the_motion.drift + the_motion.owed
		for j in range(TURNS):
			turn += model.terms[ON_TURN + j] * the_motion.turns[j]
		if grace == 0:
			for i in range(1, PUSHES):
				turn += model.terms[ON_PUSH + i] * the_motion.pushes[i - 1]
		return turn

	## The push for a goal that is `gap` away on the coming turn, and moves on at a speed.
	##
	## If it would have to be followed by too hard a push, the view comes in a turn later, and
	## slower.
	func first_push(model: AimyModel, the_motion: AimyMotion, gap: float, speed: float,
			hardest_stop: float) -> float:
		var steady: float = model.steady_push(the_motion, speed)
		var ahead: AimyMotion = motion
		var left: float = gap
		var the_first: float = 0.0
		var the_second: float = 0.0
		var the_gentle: float = 0.0
		ahead.copy_motion(the_motion)
		for k in range(HORIZON):
			var turn: float = model.free_turn(ahead, steady)
			ahead.next_turn(turn, turn)
			the_first += first[k] * (left - turn)
			the_second += second[k] * (left - turn)
			the_gentle += gentle[k] * (left - turn)
			left += speed - turn
		return the_first if absf(the_second) < hardest_stop else the_gentle

	func solve_gains(model: AimyModel, the_variance: float) -> void:
		var angle: float = 0.0
		var cost: float = 0.0
		motion.set_steady(0.0, 0.0)
		for k in range(HORIZON):
			var value_1: float = model.free_turn(motion, 1.0 if k == 0 else 0.0)
			var turn: float = value_1 - model.terms[BIAS]
			motion.next_turn(turn, turn)
			angle += turn
			response[k] = angle
			if k <= model.delay:
				cost += angle * angle * (UNSEEN_COST if k > 0 else 1.0)
		var least: float = LEAST_PRICE * AimyMaths.square(model.total_push())
		var the_grace: int = 0
		while the_grace < PUSHES - 1 and shortfall(the_grace, least) > ARRIVED:
			the_grace += 1
		grace = the_grace
		variance = the_variance
		var price: float = least + the_variance * cost
		solve_for(first, 0, the_grace, price)
		solve_for(second, 1, the_grace, price)
		solve_for(gentle, 0, the_grace + 1, price)

	func solve_for(gains: PackedFloat64Array, move: int, the_grace: int, price: float) -> void:
		# gains = W·S·(SᵀWS + price·W)⁻¹·(the unit vector of the move)
		pose(the_grace, price, URGENCY)
		equations.right[move] = 1.0
		equations.solve(0.0)
		for k in range(HORIZON):
			gains[k] = pow(URGENCY, float(k)) * angle_after(k) if k >= the_grace else 0.0

	## The squared gaps that the best pushes leave of a flick of 1°.
	func shortfall(the_grace: int, price: float) -> float:
		pose(the_grace, price, 1.0)
		for i in range(MOVES):
			for k in range(maxi(i, the_grace), HORIZON):
				equations.right[i] += response[k - i]
		equations.solve(0.0)
		var total: float = 0.0
		for k in range(the_grace, HORIZON):
			total += AimyMaths.square(1.0 - angle_after(k))
		return total

	## How far the solved pushes have turned the view after a turn.
	func angle_after(turn: int) -> float:
		var angle: float = 0.0
		for i in range(mini(turn + 1, MOVES)):
			angle += response[turn - i] * equations.answer[i]
		return angle

	## Set the matrix to SᵀWS + price·W.
	func pose(the_grace: int, price: float, urgency: float) -> void:
		var weight: float = 1.0
		equations.clear_equations(MOVES)
		for k in range(HORIZON):
			for i in range(mini(k + 1, MOVES) if k >= the_grace else 0):
				for j in range(i + 1):
					equations.matrix[i * 12 + j] += weight * response[k - i] * response[k - j]
			if k < MOVES:
				equations.matrix[k * 12 + k] += weight * price
			weight *= urgency

	func transfer(tape: AimyTape) -> void:
		response = tape.carry(response)
		grace = tape.carry(grace)
		variance = tape.carry(variance)
		first = tape.carry(first)
		second = tape.carry(second)
		gentle = tape.carry(gentle)
		equations.transfer(tape)
		motion.transfer(tape)


class AimyHold:
	## Turns in a row on which the view was off its goal, and did not move.
	var silent_turns: int
	## 1 or −1 if the view was held back, and its goal still lies beyond that place. Otherwise 0.
	var stop_side: float
	## How far it has turned since.
	var past_stop: float

	## `lost` is the part of the predicted turn that was held back.
	func follow_stop(desired: float, lost: float, actual: float) -> void:
		past_stop += actual
		if stop_side * past_stop > STILL or not is_beyond_stop(desired - actual):
			stop_side = 0.0
		if lost * AimyMaths.copysign(1.0, desired) > COARSEST_GRAIN:
			stop_side = AimyMaths.copysign(1.0, desired)
			past_stop = 0.0

	func is_beyond_stop(desired: float) -> bool:
		return stop_side * (desired + past_stop) > 0.0

	func is_held(desired: float, predicted: float, actual: float) -> bool:
		var is_silent: bool = absf(actual) < CREEP and absf(desired) > CLOSE_ENOUGH
		silent_turns = silent_turns + 1 if is_silent else 0
		return is_silent and (absf(predicted) > COARSEST_GRAIN or stop_side != 0.0)

	func transfer(tape: AimyTape) -> void:
		silent_turns = tape.carry(silent_turns)
		stop_side = tape.carry(stop_side)
		past_stop = tape.carry(past_stop)


class AimySearch:
	## Of the candidate.
	var number: int
	## Whether the model itself comes before that, as it does after each new clip.
	var is_refit: bool
	var steps: int
	## The same, unless the search has just been loaded and has to catch up.
	var steps_made: int
	## The last model that went long without a surprise. Its body may come back, as after a stun.
	var former := AimyModel.new()
	var candidate := AimyModel.new()
	var cost: float
	var cost_to_beat: float
	## The smallest request that the model answers.
	var edge: float
	var rng := AimyRng.new()

	## Fit the candidate by one step, and say whether it has taken the model's place.
	func search_step(fit: AimyFit, model: AimyModel, replay: AimyReplay, is_tracking: bool) -> bool:
		var gain: float = 0.0
		if steps_made == 0:
			cost_to_beat = fit.model_cost(model, replay)
			candidate.copy_model(model)
			if not is_refit:
				propose(fit, replay)
			cost = fit.model_cost(candidate, replay)
		steps += 1
		while steps_made < steps and cost < IMPLAUSIBLE:
			var the_cost: float = fit.fit_step(candidate, replay, cost)
			gain = cost - the_cost
			cost = the_cost
			steps_made = steps_made + 1
		var behind: float = cost - cost_to_beat
		if gain > LEAST_GAIN + CATCHING_UP * maxf(0.0, behind) and steps < MOST_STEPS:
			return false
		number += 0 if is_refit else 1
		steps = 0
		steps_made = 0
		is_refit = false
		if behind < 0.0:
			var blind: float = fit.misfit_of(candidate, replay, true)
			if is_tracking and candidate.delay < model.delay and blind > CLEAR * fit.blind_misfit:
				return false
			var fair: float = maxf(FAIR_BLIND_MISFIT, fit.blind_misfit)
			behind += BLIND_COST * log(maxf(FAIR_BLIND_MISFIT, blind) / fair)
		if behind < 0.0:
			model.copy_model(candidate)
		return behind < 0.0

	## A round begins with the lecture's body with a top speed, after each delay. Then each
	## change is made in turn: to the model, and to the model cut down to the lecture's terms.
	func propose(fit: AimyFit, replay: AimyReplay) -> void:
		var model: AimyModel = candidate
		var the_number: int = posmod(number, ROUND)
		rng.a = replay.stored
		rng.b = rng.a
		rng.c = rng.a
		rng.d = rng.a
		rng.stir(number)
		edge = maxf(model.terms[DEAD_ZONE], model.terms[THRESHOLD])
		if the_number <= LONGEST_DELAY:
			model.set_plain(1.0 + SEED)
			model.delay = the_number
			model.terms[ON_TURN] = SEED
			model.terms[TOP_SPEED] = guess(replay, TOP_SPEED)
		else:
			if posmod(the_number, 2) == 1:
				for term in range(TERMS - 1, ON_PUSH, -1):
					if term != ON_TURN:
						model.drop(term)
				# Out of a local minimum.
				model.terms[ON_PUSH] *= rng.spread_over(0.7, 1.4)
			change(fit, replay, posmod(int(floorf(float(the_number) / 2.0)), CHANGES))

	## Move the delay, drop a term, or give one the best of some first values.
	func change(fit: AimyFit, replay: AimyReplay, term: int) -> void:
		var model: AimyModel = candidate
		if term >= KNEE:
			model.delay = mini(maxi(model.delay + (1 if term > KNEE else -1), 0), LONGEST_DELAY)
			for weight in range(ON_TURN - 1, ON_PUSH, -1):
				model.drop(weight)
			model.terms[ON_PUSH + 1] = 0.0 if term > KNEE else 0.5 * model.terms[ON_PUSH]
		elif model.is_in_use(term) and (term <= BIAS or rng.below(2) == 0):
			model.drop(term)
		elif term <= BIAS or term == POWER:
			# A filter has no gaps.
			for weight in range(ON_PUSH if term < ON_TURN else term, term + 1):
				model.terms[weight] += SEED
		elif term == BOOST:
			var value_1: float = rng.spread_over(10.0, 90.0)
			model.terms[BOOST] = 0.5
			model.terms[KNEE] = value_1
		elif term == HIDDEN or term >= BACKLOG:
			model.terms[term] = minf(1.0, rng.uniform(0.3, 2.0))
		else:
			if term >= TOP_SPEED:
				# What becomes of the part that it cuts off: lost, kept as momentum, or made up
				# later.
				var fate: int = rng.below(3)
				model.terms[HIDDEN] = 1.0 if fate == 1 else 0.0
				model.terms[BACKLOG] = 1.0 if fate == 2 else 0.0
			var best: float = 0.0
			var lowest: float = IMPLAUSIBLE
			# A dead zone is hard to fit.
			for repeat in range(6 if term <= THRESHOLD else 2):
				model.terms[term] = guess(replay, term)
				var the_cost: float = fit.model_cost(model, replay)
				if the_cost < lowest:
					best = model.terms[term]
					lowest = the_cost
			model.terms[term] = best

	## A dead zone near the model's, or any that bodies have. A limit has no slope unless it is
	## reached, so it starts below the most that some clips show.
	func guess(replay: AimyReplay, term: int) -> float:
		var model: AimyModel = candidate
		var largest: float = 0.0
		if term <= THRESHOLD:
			var is_near: bool = edge > 0.0 and rng.below(3) > 0
			return edge * rng.uniform(0.8, 1.3) if is_near else rng.spread_over(0.4, 12.0)
		for i in range(CLIPS):
			var clip: AimyClip = replay.clips[i]
			var last: float = 0.0
			var value_1: int = LENGTH if rng.uniform(0.0, 2.0) < clip.trust else 0
			for row in range(LEAD_IN - 1, value_1):
				var now: float = clip.turns[row] if term >= TOP_SPEED \
						else model.push_of(clip.requests[row])
				if row >= LEAD_IN:
					largest = maxf(largest, absf(now - last))
				if term == (TOP_ACCELERATION if term >= TOP_SPEED else TOP_SLEW):
					last = now
		return largest * rng.spread_over(0.7 if term >= TOP_SPEED else 0.05, 1.0)

	func transfer(tape: AimyTape) -> void:
		number = tape.carry(number)
		is_refit = tape.carry(is_refit)
		steps = tape.carry(steps)
		steps_made = tape.carry(steps_made)
		former.transfer(tape)
		candidate.transfer(tape)
		cost = tape.carry(cost)
		cost_to_beat = tape.carry(cost_to_beat)
		edge = tape.carry(edge)
		rng.transfer(tape)


class AimyFit:
	## The model's typical error in predicting a turn, as a share of the turn.
	var misfit: float
	## The same when whole clips are predicted from their requests alone.
	var blind_misfit: float
	## The degrees by which it errs even in slow turns, as from rounding or backlash.
	var grain: float
	var motion := AimyMotion.new()
	var trial := AimyModel.new()
	var equations := AimyEquations.new()
	var free_terms: PackedInt64Array
	var errors: PackedFloat64Array
	var first_errors: PackedFloat64Array
	var slopes: PackedFloat64Array

	## Take one step on the terms that are in use, from a known cost. Gives the cost after it.
	func fit_step(model: AimyModel, replay: AimyReplay, before: float) -> float:
		linearise(model, replay)
		var damping: float = 1e-06
		for repeat in range(4):
			# (JᵀWJ + λ·diag)·Δ = JᵀW·error
			equations.solve(damping)
			trial.copy_model(model)
			for i in range(equations.count):
				trial.terms[free_terms[i]] += equations.answer[i]
			var after: float = model_cost(trial, replay)
			if after < before:
				model.copy_model(trial)
				return after
			damping = maxf(0.01, 15.0 * damping)
		return before

	## Set up the normal equations, with slopes found by nudging each term.
	func linearise(model: AimyModel, replay: AimyReplay) -> void:
		var count: int = 0
		for term in range(TERMS):
			if model.is_in_use(term) and ((GUESSED >> term) & 1) == 0:
				free_terms[count] = term
				count += 1
		equations.clear_equations(count)
		for c in range(CLIPS):
			var clip: AimyClip = replay.clips[c]
			if clip.trust == 0.0:
				continue
			var weight: float = clip.trust / (variance(model, clip) * clip.power)
			for row in range(SCORED):
				first_errors[row] = errors[row]
			for i in range(count):
				var term: int = free_terms[i]
				var value: float = model.terms[term]
				var nudge: float = 1e-05 * absf(value) + 1e-07
				model.terms[term] = value + nudge
				play_clip(model, clip, false)
				model.terms[term] = value
				for row in range(SCORED):
					var slope: float = (first_errors[row] - errors[row]) / nudge
					slopes[i * 16 + row] = slope
					equations.right[i] += weight * slope * first_errors[row]
					for j in range(i + 1):
						equations.matrix[i * 12 + j] += weight * slope * slopes[j * 16 + row]

	## The negative log-likelihood, and a charge for each term. Lower is better.
	func model_cost(model: AimyModel, replay: AimyReplay) -> float:
		var used: int = 0
		for term in range(TERMS):
			used += 1 if model.is_in_use(term) else 0
		if used > MOST_UNKNOWNS or not model.is_plausible():
			return IMPLAUSIBLE
		var total: float = TERM_COST * float(used)
		for i in range(CLIPS):
			var clip: AimyClip = replay.clips[i]
			if clip.trust > 0.0:
				# ½·n·log σ²
				total += 0.5 * EVIDENCE * clip.trust * log(variance(model, clip))
		return total if is_finite(total) else IMPLAUSIBLE

	func variance(model: AimyModel, clip: AimyClip) -> float:
		return play_clip(model, clip, false) + least_error(clip)

	## Find a model's misfits, and its grain: the RMS error of the turns that are slow.
	func assess(model: AimyModel, replay: AimyReplay) -> void:
		misfit = misfit_of(model, replay, false)
		blind_misfit = misfit_of(model, replay, true)
		var total: float = 0.0
		var weights: float = SLOW
		var fastest: float = 0.0
		for i in range(CLIPS):
			var clip: AimyClip = replay.clips[i]
			play_clip(model, clip, false)
			for row in range(LEAD_IN, LENGTH):
				var error: float = errors[row - LEAD_IN] * clip.leeway(row)
				var speed: float = absf(clip.turns[row]) + absf(clip.turns[row - 1]) + absf(error)
				# Rest shows nothing.
				var weight: float = clip.trust * speed if speed < SLOW else 0.0
				total = total + weight * error * error
				weights = weights + weight
				fastest = maxf(fastest, absf(clip.turns[row]))
		grain = minf(sqrt(total / weights), COARSEST * fastest)

	## The typical error of a turn, as a share of it: a geometric mean over the clips, or 0.
	func misfit_of(model: AimyModel, replay: AimyReplay, is_blind: bool) -> float:
		var total: float = 0.0
		var weights: float = 0.0
		for i in range(CLIPS):
			var clip: AimyClip = replay.clips[i]
			if clip.trust > 0.0:
				var weight: float = clip.trust * sqrt(clip.power)
				total += weight * log(play_clip(model, clip, is_blind) + 1e-09)
				weights += weight
		return exp(0.5 * total / weights) if weights > 0.0 else 0.0

	## Predict each turn from those before it, or blindly from the requests alone, as a plan must.
	##
	## Gives the squared errors as a share of the clip's power.
	func play_clip(model: AimyModel, clip: AimyClip, is_blind: bool) -> float:
		var total: float = 0.0
		motion.set_steady(model.push_of(clip.requests[0]), 0.0)
		for row in range(model.delay, LENGTH):
			var turn: float = clip.turns[row]
			var limited: bool = clip.was_limited(row)
			var predicted: float = model.predict_turn(motion,
					model.push_of(clip.requests[row - model.delay]))
			if limited or row < model.delay + TURNS:
				motion.impose_turn(turn)
			else:
				model.see_turn(motion, predicted if is_blind and row >= LEAD_IN else turn)
			if row >= LEAD_IN:
				errors[row - LEAD_IN] = 0.0 if limited else (turn - predicted) / clip.leeway(row)
				total += errors[row - LEAD_IN] * errors[row - LEAD_IN]
		return total / (clip.power + 1e-18)

	## What no model could improve on, so that none gains by fitting one clip exactly.
	func least_error(clip: AimyClip) -> float:
		var friction: float = 0.5 * AimyMaths.square(minf(misfit, MOST_FRICTION))
		return EXACT + friction + float(SCORED) * (grain * grain) / (AT_REST * clip.power)

	func transfer(tape: AimyTape) -> void:
		misfit = tape.carry(misfit)
		blind_misfit = tape.carry(blind_misfit)
		grain = tape.carry(grain)
		motion.transfer(tape)
		trial.transfer(tape)
		equations.transfer(tape)
		free_terms = tape.carry(free_terms)
		errors = tape.carry(errors)
		first_errors = tape.carry(first_errors)
		slopes = tape.carry(slopes)


## M·x = r, for a symmetric, positive definite M, of which only the lower triangle is set.
class AimyEquations:
	var matrix: PackedFloat64Array
	var right: PackedFloat64Array
	var factor: PackedFloat64Array
	var answer: PackedFloat64Array
	var count: int

	## Solve (M + damping·diag M)·x = r by Cholesky's method: M = L·Lᵀ.
	func solve(damping: float) -> void:
		for i in range(count):
			for j in range(i + 1):
				var rest: float = matrix[i * 12 + j] * (1.0 + damping if i == j else 1.0)
				for k in range(j):
					rest -= factor[i * 12 + k] * factor[j * 12 + k]
				if i == j:
					factor[i * 12 + i] = sqrt(maxf(rest, 1e-30))
				else:
					factor[i * 12 + j] = rest / factor[j * 12 + j]
			# L·z = r
			answer[i] = right[i]
			for k in range(i):
				answer[i] -= factor[i * 12 + k] * answer[k]
			answer[i] /= factor[i * 12 + i]
		for i in range(count - 1, -1, -1):
			# Lᵀ·x = z
			for k in range(i + 1, count):
				answer[i] -= factor[k * 12 + i] * answer[k]
			answer[i] /= factor[i * 12 + i]

	func clear_equations(the_count: int) -> void:
		count = the_count
		for i in range(the_count):
			right[i] = 0.0
			for j in range(i + 1):
				matrix[i * 12 + j] = 0.0

	func transfer(tape: AimyTape) -> void:
		matrix = tape.carry(matrix)
		right = tape.carry(right)
		factor = tape.carry(factor)
		answer = tape.carry(answer)
		count = tape.carry(count)


## A model's state. The latest comes first.
class AimyMotion:
	var pushes: PackedFloat64Array
	var turns: PackedFloat64Array
	## The coming turn, were there no limit on it.
	var unlimited: float
	var last_turn: float
	## The backlog.
	var owed: float
	## What each turn is expected to make beyond the model's answer.
	var drift: float

	func copy_motion(source: AimyMotion) -> void:
		for i in range(PUSHES):
			pushes[i] = source.pushes[i]
		for j in range(TURNS):
			turns[j] = source.turns[j]
		last_turn = source.last_turn
		owed = source.owed
		drift = source.drift

	## As if this push and this turn had gone on for ever.
	func set_steady(push: float, turn: float) -> void:
		for i in range(PUSHES):
			pushes[i] = push
		for j in range(TURNS):
			turns[j] = turn
		last_turn = turn
		owed = 0.0
		drift = 0.0

	## Move on by a turn that was not the body's doing, as at a stop.
	func impose_turn(turn: float) -> void:
		owed = 0.0
		next_turn(turn, turn)

	## Move on by one turn, of which later ones will remember the momentum.
	func next_turn(turn: float, momentum: float) -> void:
		for j in range(TURNS - 1, 0, -1):
			turns[j] = turns[j - 1]
		turns[0] = momentum
		last_turn = turn

	func transfer(tape: AimyTape) -> void:
		pushes = tape.carry(pushes)
		turns = tape.carry(turns)
		unlimited = tape.carry(unlimited)
		last_turn = tape.carry(last_turn)
		owed = tape.carry(owed)
		drift = tape.carry(drift)


class AimyReplay:
	var clips: Array[AimyClip] = [AimyClip.new(), AimyClip.new(), AimyClip.new(), AimyClip.new(),
			AimyClip.new(), AimyClip.new(), AimyClip.new(), AimyClip.new(), AimyClip.new(),
			AimyClip.new(), AimyClip.new(), AimyClip.new(), AimyClip.new(), AimyClip.new(),
			AimyClip.new(), AimyClip.new()]
	var stored: int

	func store(latest: AimyClip) -> void:
		var clip: AimyClip = clips[most_dispensable()]
		for row in range(LENGTH):
			var value_1: float = latest.requests[row]
			var value_2: float = latest.turns[row]
			clip.requests[row] = value_1
			clip.turns[row] = value_2
		stored += 1
		clip.limited = latest.limited
		clip.number = stored
		clip.summarise()

	## The least trusted clip, or else the one with the most newer ones in its class.
	func most_dispensable() -> int:
		var chosen: int = 0
		var most: float = 0.0
		for i in range(CLIPS):
			var clip: AimyClip = clips[i]
			var against: float = float(CLIPS) * (1.0 - clip.trust)
			for j in range(CLIPS):
				var other: AimyClip = clips[j]
				if other.size_class == clip.size_class and other.number > clip.number:
					against += clip.trust
			if against > most:
				chosen = i
				most = against
		return chosen

	func distrust_before(number: int, share: float) -> void:
		for i in range(CLIPS):
			clips[i].trust *= share if clips[i].number < number else 1.0

	func transfer(tape: AimyTape) -> void:
		for row in clips:
			row.transfer(tape)
		stored = tape.carry(stored)


class AimyClip:
	var requests: PackedFloat64Array
	var turns: PackedFloat64Array
	## A bit for each turn that was cut short. Those are not scored.
	var limited: int
	var number: int
	## How much it tells of the present body. With none, the clip is not in use.
	var trust: float
	## The sum of the squares of its scored turns.
	var power: float
	var size_class: int

	## An error in mid-flick can be made up, and one in the stop cannot, so that counts for more.
	func leeway(row: int) -> float:
		return sqrt(AT_REST + AT_SPEED * (turns[row] * turns[row]) / (power + 1e-18))

	## Work out a clip's power and class. It is trusted for the share of it that is scored.
	func summarise() -> void:
		trust = 0.0
		power = 0.0
		var sharpness: float = 0.0
		for row in range(LEAD_IN, LENGTH):
			if not was_limited(row):
				trust += 1.0 / float(SCORED)
				power += turns[row] * turns[row]
				sharpness += AimyMaths.square(turns[row] - turns[row - 1])
		size_class = int(log(1.0 + sharpness / (STILL * STILL)) / log(CLASS_RATIO))

	## Whether the turn was, or one so shortly before that the body's momentum is still unknown.
	func was_limited(row: int) -> bool:
		return (((limited << UNSURE_TURNS) >> row) & ((int(2) << UNSURE_TURNS) - 1)) != 0

	## Add a turn to the end of a clip, and say whether anything changed with it.
	func record_turn(request: float, turn: float, the_limited: bool) -> bool:
		var last: int = LENGTH - 1
		var change: float = maxf(absf(request - requests[last]), absf(turn - turns[last]))
		for i in range(last):
			requests[i] = requests[i + 1]
			turns[i] = turns[i + 1]
		requests[last] = request
		turns[last] = turn
		limited = (limited >> 1) | (int(1) << last if the_limited else 0)
		return change > STILL and not the_limited

	func transfer(tape: AimyTape) -> void:
		requests = tape.carry(requests)
		turns = tape.carry(turns)
		limited = tape.carry(limited)
		number = tape.carry(number)
		trust = tape.carry(trust)
		power = tape.carry(power)
		size_class = tape.carry(size_class)


class AimyModel:
	var delay: int
	var terms: PackedFloat64Array

	## The request whose push is nearest to this one.
	##
	## A slight push is not carried across the dead zone, as any error in that would outweigh it.
	func request_giving(push: float, slight: float) -> float:
		if absf(push) < 1e-09:
			return 0.0
		var size: float = absf(push)
		if terms[POWER] != 0.0 or terms[BOOST] != 0.0:
			for repeat in range(6):
				# Newton's method on log–log axes, where the curve is nearly straight.
				var reached: float = curve(size)
				var slope: float = maxf(0.2, 100.0 * (curve(1.01 * size) / reached - 1.0))
				size *= pow(absf(push) / reached, 1.0 / slope)
		size += terms[DEAD_ZONE] * size * size / (size * size + slight * slight)
		var least: float = CLEARANCE * terms[THRESHOLD]
		# One that is far too small is sent as it is, which shows if the threshold is set too high.
		return AimyMaths.copysign(maxf(size, least) if size > 0.5 * least else size, push)

	## What keeps up with a goal. The plan's pushes come on top of it.
	func steady_push(motion: AimyMotion, speed: float) -> float:
		return (speed * drag() - terms[BIAS] - motion.drift) / total_push()

	## 1 − Σ aⱼ: the share of a steady turn that momentum does not carry.
	func drag() -> float:
		return 1.0 - terms[ON_TURN] - terms[ON_TURN + 1] - terms[ON_TURN + 2]

	## Predict a turn, and move on as if it had been made.
	func simulate(motion: AimyMotion, push: float) -> float:
		var turn: float = predict_turn(motion, push)
		see_turn(motion, turn)
		return turn

	## The weight on the push or turn before takes over from one that is dropped.
	func drop(term: int) -> void:
		if ON_PUSH < term and term < BIAS and term != ON_TURN:
			terms[term - 1] += terms[term]
		terms[term] = 1.0 if term == ON_PUSH else 0.0
		if term >= BOOST:
			terms[BOOST] = 0.0
			terms[KNEE] = 0.0

	## A body that turns at once by the request times a gain.
	func set_plain(gain: float) -> void:
		for term in range(TERMS):
			terms[term] = 0.0
		delay = 0
		terms[ON_PUSH] = gain

	## Whether a body could be like this: its curve rises, its pushes add up, and it slows down.
	func is_plausible() -> bool:
		for term in range(HIDDEN, TERMS):
			if terms[term] < 0.0 and term != POWER and term != BOOST:
				return false
		if maxf(terms[HIDDEN], terms[BACKLOG]) > 1.0:
			return false
		var boost: float = terms[BOOST]
		var pushed: float = 1e-09
		if boost != 0.0 and not (boost > -0.85 and (8.0 < terms[KNEE] and terms[KNEE] < 200.0)):
			return false
		for i in range(PUSHES):
			pushed += absf(terms[ON_PUSH + i])
		if not (-0.6 < terms[POWER] and terms[POWER] < 3.0 and absf(total_push()) > 0.4 * pushed):
			return false
		# It hides a delay, or starts off backwards.
		if terms[ON_PUSH] / total_push() < 0.1:
			return false
		# Jury's test that the roots of z³ − a₁z² − a₂z − a₃ lie within the unit circle, or nearly.
		var a1: float = 0.99 * terms[ON_TURN]
		var a2: float = 0.9801 * terms[ON_TURN + 1]
		var a3: float = 0.970299 * terms[ON_TURN + 2]
		# A root near −1 would explain any chatter, whatever caused it.
		if 1.0 + a1 - a2 + a3 < 0.2:
			return false
		return absf(a1 + a3) < 1.0 - a2 and absf(a2 + a1 * a3) < 1.0 - a3 * a3

	## Σ bᵢ.
	func total_push() -> float:
		var total: float = 0.0
		for i in range(PUSHES):
			total += terms[ON_PUSH + i]
		return total

	## Whether a term differs from that of a body that does just as it is asked.
	func is_in_use(term: int) -> bool:
		return terms[term] != (1.0 if term == ON_PUSH else 0.0)

	func copy_model(source: AimyModel) -> void:
		delay = source.delay
		for term in range(TERMS):
			terms[term] = source.terms[term]

	## Move on by a turn that was seen, and take in as much of it as momentum does.
	func see_turn(motion: AimyMotion, turn: float) -> void:
		motion.next_turn(turn, turn + terms[HIDDEN] * (motion.unlimited - turn))

	## The turn that a push will make. Follow it with `next_turn`.
	func predict_turn(motion: AimyMotion, push: float) -> float:
		if not has_limits():
			return free_turn(motion, push)
		var allowed: float = AimyMaths.within(push, 0.0, terms[TOP_PUSH])
		var the_free: float = free_turn(motion,
				AimyMaths.within(allowed, motion.pushes[0], terms[TOP_SLEW]))
		var turn: float = AimyMaths.within(the_free, motion.last_turn, terms[TOP_ACCELERATION])
		turn = AimyMaths.within(turn, 0.0, terms[TOP_SPEED])
		motion.owed = terms[BACKLOG] * (the_free - turn)
		return turn

	## Take in a push, and give the perceptron's answer, which knows no limit.
	func free_turn(motion: AimyMotion, push: float) -> float:
		# y(t) = Σ bᵢ·push(t − i) + Σ aⱼ·y(t − j) + bias
		var turn: float = terms[ON_PUSH] * push + terms[BIAS] + motion.drift + motion.owed
		for i in range(PUSHES - 1, 0, -1):
			motion.pushes[i] = motion.pushes[i - 1]
			turn += terms[ON_PUSH + i] * motion.pushes[i]
		for j in range(TURNS):
			turn += terms[ON_TURN + j] * motion.turns[j]
		motion.pushes[0] = push
		motion.unlimited = turn
		motion.owed = 0.0
		return turn

	func has_limits() -> bool:
		var on_push: bool = terms[TOP_PUSH] != 0.0 or terms[TOP_SLEW] != 0.0
		return on_push or terms[TOP_SPEED] != 0.0 or terms[TOP_ACCELERATION] != 0.0

	## What the curve makes of a request.
	func push_of(request: float) -> float:
		var size: float = absf(request) - terms[DEAD_ZONE]
		if size <= 0.0 or absf(request) < terms[THRESHOLD]:
			return 0.0
		if terms[POWER] != 0.0 or terms[BOOST] != 0.0:
			size = curve(size)
		return size if request > 0.0 else -size

	func curve(size: float) -> float:
		# f(x) = x·(x / 20°)^power·(1 + boost·x² / (x² + knee²))
		var push: float = size
		if terms[POWER] != 0.0:
			push *= pow(size / PIVOT, terms[POWER])
		if terms[BOOST] != 0.0:
			var knee: float = terms[KNEE]
			push *= 1.0 + terms[BOOST] * size * size / (size * size + knee * knee)
		return push

	func transfer(tape: AimyTape) -> void:
		delay = tape.carry(delay)
		terms = tape.carry(terms)


class AimyLearnerSettings:
	## Turns of learning before the weights freeze.
	var decay_turns: int

	func transfer(tape: AimyTape) -> void:
		decay_turns = tape.carry(decay_turns)


class AimyTrigger:
	var holding: AimyHolding
	var was_loaded: bool
	## With a loaded weapon, since the last shot.
	var waited_s: float
	## 1 at a shot, fading to 0.
	var held: float
	## How much of this burst is left to fire.
	var burst_s: float
	## How much is left of the rest that follows it.
	var rest_s: float
	## By how many times it takes its error to be smaller than it is.
	var leeway: float
	## What was being aimed for.
	var point: Vector3
	## How far that moves in a turn.
	var step: Vector3
	## The shot along the view.
	var ready := AimyShot.new()

	## The rays along the view have been answered, which may hold the shot or free it.
	func heed_view(target: AimyTarget, launcher: AimyLauncher) -> void:
		ready.heed_path(target.rays, AimyPurpose.VIEW, point)
		check(target, launcher)

	## Judge a shot along the view, that leaves a share of a turn before the one that is aimed.
	func pull_trigger(skill: AimySkill, target: AimyTarget, launcher: AimyLauncher, view: Vector3,
			early: float) -> void:
		var coming: AimyShot = target.options[target.chosen]
		var futures: AimyFutures = target.futures
		var muzzle: Vector3 = coming.start + launcher.velocity * (-early * TURN_S)
		# The futures are for the later shot, so the earlier one is moved on to meet them.
		var start: Vector3 = muzzle + step * early
		var planned: Vector3 = coming.way
		holding = coming.holding
		if not target.track.has_reacted(skill):
			holding = AimyHolding.REACTING
		elif rest_s > 0.0:
			holding = AimyHolding.RESTING
		elif coming.holding == AimyHolding.NOTHING:
			var share: float = 1.0 / leeway
			var seen_start: Vector3 = coming.start + (start - coming.start) * share
			var seen_way: Vector3 = (planned + (view - planned) * share).normalized()
			var damage: float = coming.damage_along(futures, launcher, seen_start, seen_way,
					coming.wall)
			var hoped: float = coming.worth + coming.harm
			var is_worth: bool = damage >= hoped \
					* AimyMaths.least_share(launcher.reload_s, waited_s)
			if not is_worth or view.dot(planned) < WIDEST_ERROR or seen_way.dot(planned) < 0.0:
				holding = AimyHolding.OFF_TARGET
		if holding != AimyHolding.NOTHING:
			ready.seconds = 0.0
			ready.wall = FAR
			ready.is_mate = false
			return
		ready.seconds = coming.seconds
		ready.floor_value = coming.floor_value
		ready.way = view
		ready.start = muzzle
		target.rays.ask_path(AimyPurpose.VIEW, point, ready, launcher, launcher.splash)
		ready.start = start
		check(target, launcher)

	## A straight shot at a target in sight can only miss, which is no reason to hold back.
	func check(target: AimyTarget, launcher: AimyLauncher) -> void:
		holding = AimyHolding.NOTHING
		if ready.is_mate or launcher.splash > 0.0 or launcher.gravity > 0.0:
			holding = ready.weigh(target.futures, launcher)

	## Note how the point that is aimed for moves, with an enemy of this velocity.
	func follow_point(the_point: Vector3, velocity: Vector3, flight_s: float) -> void:
		var the_step: Vector3 = the_point - point
		var longest: float = (velocity.length() + TRIGGER_SWERVE * flight_s) * TURN_S
		step = the_step * minf(1.0, longest / (the_step.length() + 1e-09))
		point = the_point

	## Let one turn pass. `fluster` is how much the target's motion adds to its seeming size.
	func keep_rhythm(skill: AimySkill, is_loaded: bool, fluster: float, rng: AimyRng) -> void:
		if rest_s > 0.0:
			rest_s -= TURN_S
		elif was_loaded and holding == AimyHolding.NOTHING:
			held = 1.0
			waited_s = 0.0
			burst_s -= TURN_S
		elif was_loaded:
			waited_s = minf(waited_s + TURN_S, LONGEST_WAIT_S)
		if burst_s < 0.0 and skill.rest_s > 0.0:
			burst_s = BURST_S * rng.log_normal(RHYTHM_SPREAD)
			rest_s = skill.rest_s * rng.log_normal(RHYTHM_SPREAD) - 0.5 * TURN_S
		was_loaded = is_loaded
		var impatience: float = skill.haste * waited_s
		var the_leeway: float = skill.leeway \
				* (1.0 + (pow(impatience, 6.0) if impatience > 0.0 else 0.0))
		the_leeway = maxf(the_leeway, held * skill.hold * (1.0 + fluster))
		held *= HELD_KEPT
		leeway = minf(maxf(the_leeway, 0.001), MOST_LEEWAY)

	## Begin on a new target, which would have been aimed for at this point a turn ago.
	func ready_trigger(the_point: Vector3, rng: AimyRng) -> void:
		was_loaded = false
		held = 0.0
		waited_s = 0.0
		rest_s = 0.0
		burst_s = BURST_S * rng.log_normal(RHYTHM_SPREAD)
		point = the_point

	func transfer(tape: AimyTape) -> void:
		holding = tape.carry(holding)
		was_loaded = tape.carry(was_loaded)
		waited_s = tape.carry(waited_s)
		held = tape.carry(held)
		burst_s = tape.carry(burst_s)
		rest_s = tape.carry(rest_s)
		leeway = tape.carry(leeway)
		point = tape.carry(point)
		step = tape.carry(step)
		ready.transfer(tape)


class AimyShot:
	## BODY or FEET.
	var mark: AimyPurpose
	## What it is aimed at.
	var point: Vector3
	## The view that it takes, as near as the stops allow.
	var yaw: float
	var pitch: float
	var holding: AimyHolding
	var start: Vector3
	## The unit vector along which it leaves.
	var way: Vector3
	## Until it passes its target.
	var seconds: float
	## The height of the floor there.
	var floor_value: float
	## How many metres past its target it meets something.
	var wall: float
	## Whether that is a team-mate.
	var is_mate: bool
	## To the shooter, as it weighs that.
	var harm: float
	## The damage to expect, less the harm, as a share of a direct hit's.
	var worth: float

	## Work out its harm and its worth, and say what spoils it.
	func weigh(futures: AimyFutures, launcher: AimyLauncher) -> AimyHolding:
		var the_start: Vector3 = start
		var the_way: Vector3 = way
		var damage: float = damage_along(futures, launcher, the_start, the_way, wall)
		harm = 0.0
		if launcher.splash > 0.0:
			# It bursts on its target, or on whatever comes first. The shooter moves meanwhile.
			var offset: Vector3 = launcher.flown(the_way, seconds)
			var share: float = maxf(0.0, 1.0 + minf(wall, -futures.radius)
					/ (offset.length() + 1e-09))
			var own: Vector3 = (the_start + launcher.velocity * (share * seconds)
					+ Vector3(0.0, 0.0, CHEST - EYE))
			var apart: float = own.distance_to(the_start + offset * share) - RADIUS
			harm = launcher.self_harm * maxf(0.0, 1.0 - apart / launcher.splash)
		# A mate takes whatever the target does not.
		worth = damage - harm - (1.0 - damage if is_mate else 0.0)
		if (wall == FAR and harm == 0.0) or not is_spoiled(futures, launcher, the_way):
			return AimyHolding.NOTHING
		if is_mate:
			return AimyHolding.MATE
		return AimyHolding.TOO_NEAR if harm > 0.0 and wall > -launcher.splash \
				else AimyHolding.BLOCKED

	## Whether a shot that has been weighed is worth far less than one along a way in the open.
	func is_spoiled(futures: AimyFutures, launcher: AimyLauncher, the_way: Vector3) -> bool:
		return worth < SPOILED * damage_along(futures, launcher, start, the_way, FAR)

	## What to expect of a shot like this one, from that start and along that way.
	func damage_along(futures: AimyFutures, launcher: AimyLauncher, the_start: Vector3,
			the_way: Vector3, the_wall: float) -> float:
		var offset: Vector3 = launcher.flown(the_way, seconds)
		var heading: Vector3 = launcher.heading_after(the_way, seconds)
		var the_point: Vector3 = the_start + offset * 1.0
		var flight: float = offset.length()
		var stop: float = minf(the_wall, launcher.reach - flight)
		if heading.z < 0.0 and launcher.splash > 0.0:
			stop = minf(stop, (floor_value - the_point.z) / heading.z)
		# Pellets fall evenly on a disc, whose standard deviation is half its radius.
		var blur: float = 0.5 * deg_to_rad(launcher.spread) * flight
		return futures.expected_damage(the_point, heading, stop, launcher.splash, blur)

	## Find the view for an option's way. If a stop comes first, say so, and bend the way to it.
	func turn_for(own: AimyPose) -> bool:
		var the_way: Vector3 = own.mount.to_mount(way)
		var the_yaw: float = AimyMaths.yaw_of(the_way)
		var the_pitch: float = AimyMaths.pitch_of(the_way)
		yaw = own.yaw.reachable_yaw(the_yaw)
		pitch = own.pitch.reachable_pitch(the_pitch)
		var is_stopped: bool = pitch != the_pitch \
				or absf(wrapf(yaw - the_yaw, -180.0, 180.0)) > 1e-06
		if is_stopped:
			way = own.mount.from_mount(AimyMaths.direction(yaw, pitch), true)
		return is_stopped

	## Take what was found along the path of the shot most like this one.
	func heed_path(rays: AimyRays, purpose: AimyPurpose, subject: Vector3) -> void:
		var found: int = rays.nearest_ray(purpose, subject)
		wall = FAR
		is_mate = false
		if found != NO_RAY:
			wall = rays.listed[found].metres_past()
			is_mate = rays.listed[found].is_mate

	func transfer(tape: AimyTape) -> void:
		mark = tape.carry(mark)
		point = tape.carry(point)
		yaw = tape.carry(yaw)
		pitch = tape.carry(pitch)
		holding = tape.carry(holding)
		start = tape.carry(start)
		way = tape.carry(way)
		seconds = tape.carry(seconds)
		floor_value = tape.carry(floor_value)
		wall = tape.carry(wall)
		is_mate = tape.carry(is_mate)
		harm = tape.carry(harm)
		worth = tape.carry(worth)


class AimyHand:
	## The turn that is meant on each axis, in degrees.
	var yaw: float
	var pitch: float
	var across := AimyHandAxis.new()
	var up := AimyHandAxis.new()
	## This turn's place in the rings.
	var slot: int
	## Until the next stroke is considered.
	var wait_s: float
	## The share of the goal's rate that pursuit follows until then.
	var following: float
	## The recent size of the goal's rate, on both axes.
	var mean_rate: float
	## For how much longer it is unsure of a new target.
	var hesitation_s: float
	## How far below its usual vigour it is in this fight, in standard deviations.
	var lethargy: float

	## Drop the movements under way, as at a spawn.
	func rest_hand() -> void:
		brake(across, 0.0)
		brake(up, 0.0)

	## Decide this turn, on both axes.
	func move_hand(skill: AimySkill, plan: AimyPlan, own: AimyPose, rng: AimyRng) -> void:
		var the_yaw: float = wrapf(plan.yaw - own.yaw.angle, -180.0, 180.0)
		var the_pitch: float = plan.pitch - own.pitch.angle
		if skill.has_strokes():
			across.watch(plan.yaw, plan.tolerance > 0.0)
			up.watch(plan.pitch, plan.tolerance > 0.0)
			var rate: float = AimyMaths.hypot(across.goal_rate, up.goal_rate)
			mean_rate += MEAN_RATE_SHARE * (rate - mean_rate)
			the_yaw += across.late_s * across.goal_rate - across.unseen
			the_pitch += up.late_s * up.goal_rate - up.unseen
			the_yaw = wrapf(the_yaw - across.under_way, -180.0, 180.0)
			the_pitch = the_pitch - up.under_way
			if wait_s < TURN_S and plan.tolerance > 0.0:
				aim(skill, the_yaw, the_pitch, plan.tolerance, rng)
			elif wait_s < TURN_S:
				look_round(skill, the_yaw, the_pitch, rng)
			wait_s = wait_s - TURN_S
			hesitation_s = hesitation_s - TURN_S
			var value_1: float = next_turn(across, skill)
			var value_2: float = next_turn(up, skill)
			the_yaw = value_1
			the_pitch = value_2
			slot = posmod(slot + 1, TURNS_AHEAD)
		var fastest: float = skill.turn_speed * TURN_S
		yaw = clampf(the_yaw, -fastest, fastest)
		pitch = clampf(the_pitch, -fastest, fastest)

	func next_turn(axis: AimyHandAxis, skill: AimySkill) -> float:
		var stroke: float = axis.ahead[slot]
		axis.ahead[slot] = 0.0
		axis.under_way -= stroke
		var turn: float = stroke + following * axis.goal_rate * TURN_S
		# A mouse sticks to its pad, so that the slowest movements come to nothing.
		var sticking: float = skill.stiction * TURN_S
		return turn * turn * turn / (turn * turn + sticking * sticking + 1e-12)

	## With nothing to hit, strokes are long and unhurried.
	func look_round(skill: AimySkill, the_yaw: float, the_pitch: float, rng: AimyRng) -> void:
		var way: float = AimyMaths.hypot(the_yaw, the_pitch)
		var stroke_s: float = (LOOKING_S + way / LOOKING_SPEED) * rng.log_normal(0.2)
		if way > SETTLED:
			add_stroke(skill, 0.95 * the_yaw, 0.95 * the_pitch, 0.0, stroke_s)
		wait_s = 2.0 * TURN_S if way > SETTLED else 0.0

	## Add a stroke if enough of the way would be left, and choose when to consider the next.
	##
	## `yaw` and `pitch` are what the strokes under way leave, and `size` is the target's, in
	## degrees.
	func aim(skill: AimySkill, the_yaw: float, the_pitch: float, size: float, rng: AimyRng) -> void:
		lethargy = VIGOUR_MEMORY * lethargy \
				+ sqrt(1.0 - VIGOUR_MEMORY * VIGOUR_MEMORY) * rng.normal()
		following = skill.pursuit * maxf(0.0, 1.0 + 0.4 * skill.irregularity * rng.normal())
		# Strokes allow for the motion that pursuit leaves. The view trails the turns by half of
		# one.
		var seconds: float = (1.0 - skill.pursuit) * skill.foresight_s - 0.5 * TURN_S
		the_yaw += seconds * across.goal_rate
		the_pitch += seconds * up.goal_rate
		var caution: float = exp(skill.vigour_spread * lethargy)
		var slowness: float = sqrt(caution)
		if hesitation_s > TURN_S:
			caution = HESITANT_ODDS * caution
			slowness = HESITANT_SLOWNESS * slowness
		var way: float = AimyMaths.hypot(the_yaw, the_pitch)
		var onset_s: float = maxf(0.0, wait_s)
		var stroke_s: float = 0.0
		if way > skill.dead_zone * size:
			# The odds of holding back put its share between reach and creep. A long way is judged
			# best.
			var vagueness: float = 1.0 / sqrt(1.0 + way / 10.0)
			var odds: float = caution * skill.caution * rng.log_normal(skill.scatter) * vagueness
			var share: float = (1.0 + (skill.reach - 1.0) * vagueness + skill.creep * odds) \
					/ (1.0 + odds)
			var noise: float = skill.tremor * size + skill.fluster_s * mean_rate
			var swerve: float = SWERVE * rng.normal()
			var the_across: float = share * (the_yaw - swerve * the_pitch) + noise * rng.normal()
			var the_up: float = share * (the_pitch + swerve * the_yaw) \
					+ UPRIGHT_SHARE * noise * rng.normal()
			var degrees: float = AimyMaths.hypot(the_across, the_up)
			# Fitts's law: T = a + b·log₂(1 + degrees)
			stroke_s = skill.stroke_s + skill.stroke_growth_s * AimyMaths.log2(1.0 + degrees)
			stroke_s *= slowness * rng.log_normal(skill.stroke_spread)
			stroke_s = add_stroke(skill, the_across, the_up, onset_s, stroke_s)
		var pause_s: float = slowness * skill.pause_s * rng.log_normal(skill.irregularity)
		wait_s = onset_s + skill.patience * stroke_s + pause_s

	## Return how long it will take.
	func add_stroke(skill: AimySkill, the_across: float, the_up: float, onset_s: float,
			wanted_s: float) -> float:
		var fastest_s: float = 1.2 * AimyMaths.hypot(the_across, the_up) / skill.turn_speed
		var stroke_s: float = minf(maxf(wanted_s, fastest_s), float(TURNS_AHEAD - 1) * TURN_S)
		var made: float = 0.0
		var turns: int = 0
		while made < 1.0 and turns < TURNS_AHEAD:
			var time: float = minf(1.0, (float(turns + 1) * TURN_S - onset_s) / stroke_s)
			# The movement of least jerk: x = 10t³ − 15t⁴ + 6t⁵
			var reached: float = time * time * time * (10.0 + time * (6.0 * time - 15.0))
			var the_slot: int = posmod(slot + turns, TURNS_AHEAD)
			across.ahead[the_slot] += the_across * (reached - made)
			up.ahead[the_slot] += the_up * (reached - made)
			made = reached
			turns = turns + 1
		across.under_way += the_across * made
		up.under_way += the_up * made
		return stroke_s

	## Begin on a new target, with a new vigour. One under the crosshair needs no hesitation.
	func take_up(skill: AimySkill, plan: AimyPlan, own: AimyPose, rng: AimyRng) -> void:
		across.goal = plan.yaw
		up.goal = plan.pitch
		brake(across, 0.6)
		brake(up, 0.6)
		mean_rate = 0.0
		wait_s = 0.0
		var off: float = AimyMaths.square(wrapf(plan.yaw - own.yaw.angle, -180.0, 180.0)
				/ (3.0 * plan.tolerance))
		lethargy = rng.normal()
		hesitation_s = rng.uniform(0.0, skill.hesitation_s) * off / (1.0 + off)

	## Let the strokes under way die out, shrinking by this factor at each turn.
	func brake(axis: AimyHandAxis, kept: float) -> void:
		var share: float = kept
		axis.under_way = 0.0
		axis.goal_rate = 0.0
		for turns in range(TURNS_AHEAD):
			var the_slot: int = posmod(slot + turns, TURNS_AHEAD)
			axis.ahead[the_slot] *= share
			axis.under_way += axis.ahead[the_slot]
			share *= kept

	func transfer(tape: AimyTape) -> void:
		yaw = tape.carry(yaw)
		pitch = tape.carry(pitch)
		across.transfer(tape)
		up.transfer(tape)
		slot = tape.carry(slot)
		wait_s = tape.carry(wait_s)
		following = tape.carry(following)
		mean_rate = tape.carry(mean_rate)
		hesitation_s = tape.carry(hesitation_s)
		lethargy = tape.carry(lethargy)


class AimyHandAxis:
	## The degrees that the strokes under way will add to each coming turn, as a ring.
	var ahead: PackedFloat64Array
	## Their sum.
	var under_way: float
	## The last plan.
	var goal: float
	## How fast the plan seems to move, in degrees a second.
	var goal_rate: float
	## Degrees that it has meant and a slow body has yet to show.
	var unseen: float
	## The body's delay.
	var late_s: float

	func watch(the_goal: float, is_target: bool) -> void:
		var speed: float = wrapf(the_goal - goal, -180.0, 180.0) / TURN_S if is_target else 0.0
		goal_rate += RATE_SHARE * clampf(speed - goal_rate, -LARGEST_JUMP, LARGEST_JUMP)
		goal = the_goal

	## A hand that makes strokes means one step at a time, and must know which are still to come.
	func allow_for_body(skill: AimySkill, learner: AimyLearner) -> void:
		unseen = learner.steps_to_come(skill.has_strokes())
		late_s = learner.delay_s()

	func transfer(tape: AimyTape) -> void:
		ahead = tape.carry(ahead)
		under_way = tape.carry(under_way)
		goal = tape.carry(goal)
		goal_rate = tape.carry(goal_rate)
		unseen = tape.carry(unseen)
		late_s = tape.carry(late_s)


## Where the view should point on the next turn, in degrees.
class AimyPlan:
	var yaw: float
	var pitch: float
	## The size of the target there. With 0 there is no shot.
	var tolerance: float

	func plan(own: AimyPose, the_yaw: float, the_pitch: float) -> void:
		yaw = own.yaw.reachable_yaw(the_yaw)
		pitch = own.pitch.reachable_pitch(the_pitch)
		if own.yaw.has_stops and absf(yaw - own.yaw.reachable_yaw(own.yaw.angle)) > LONGEST_WAY:
			yaw = 0.5 * (own.yaw.low + own.yaw.high)

	func transfer(tape: AimyTape) -> void:
		yaw = tape.carry(yaw)
		pitch = tape.carry(pitch)
		tolerance = tape.carry(tolerance)


## What a shot does, and where the next turn's comes from.
class AimyLauncher:
	var speed: float
	var gravity: float
	## A shot's acceleration is −drag·velocity.
	var drag: float
	var high_arc: bool
	var splash: float
	## How far from its start a shot ends.
	var reach: float
	## The largest angle from the view at which it leaves, in degrees.
	var spread: float
	var reload_s: float
	var is_loaded: bool
	## How many times over the shooter counts the harm that its own blast would do to it.
	var self_harm: float
	## In the world.
	var start: Vector3
	## How far along the view from there a shot really begins.
	var barrel: float
	## The shooter's.
	var velocity: Vector3
	## The part of that which a shot inherits.
	var drift: Vector3
	## How old a sighting is.
	var latency_s: float

	## How far a shot that left along a unit vector has got.
	func flown(way: Vector3, seconds: float) -> Vector3:
		# x = way·barrel + (way·speed + drift)·F − up·gravity·G
		var carried: float = AimyMaths.carried_s(drag, seconds)
		var straight: Vector3 = way * (barrel + speed * carried)
		var fall: float = gravity * AimyMaths.fall_s2(drag, seconds)
		return (straight + drift * carried + Vector3(0.0, 0.0, -fall))

	## The unit vector along which it is then going.
	func heading_after(way: Vector3, seconds: float) -> Vector3:
		if gravity == 0.0 and drift.dot(drift) == 0.0:
			return way
		var carried: float = AimyMaths.carried_s(drag, seconds)
		var kept: Vector3 = (drift + way * speed) * (1.0 - drag * carried)
		return (kept + Vector3(0.0, 0.0, -gravity * carried)).normalized()

	## The unit vector along which to shoot at a point. One out of reach gets a long throw.
	func launch_along(offset: Vector3, seconds: float) -> Vector3:
		if seconds == OUT_OF_REACH:
			return (offset + Vector3(0.0, 0.0,
					offset.length() if gravity > 0.0 else 0.0)).normalized()
		return to_cover(offset, seconds).normalized()

	## That of a straight shot, with no latency, which would get there at the same time.
	func wave_speed(feet: Vector3) -> float:
		var apart: float = start.distance_to(feet)
		var flight_s: float = flight_time(feet - start, ZERO)
		if flight_s == OUT_OF_REACH:
			flight_s = apart / speed
		return (apart + 1e-09) / (latency_s + maxf(flight_s, 0.0001))

	## Seconds until a shot meets a target that holds its course, or OUT_OF_REACH.
	func flight_time(offset: Vector3, course: Vector3) -> float:
		var the_speed: float = speed
		var the_barrel: float = barrel
		var the_gravity: float = gravity
		var c: float = offset.dot(offset) - the_barrel * the_barrel
		if c <= 0.0:
			return 0.0
		var motion: Vector3 = Vector3(0.0, 0.0, 0.0)
		var closing: float = 0.0
		if the_gravity == 0.0 and drag == 0.0:
			# |offset + course·t| = barrel + speed·t, or a·t² − 2b·t − c = 0
			motion = course - drift
			var a: float = the_speed * the_speed - motion.dot(motion)
			var b: float = offset.dot(motion) - the_speed * the_barrel
			var square: float = b * b + a * c
			closing = sqrt(square) - b if square >= 0.0 else 0.0
			return c / closing if closing > 0.0 else OUT_OF_REACH
		# The gap from the shot to the target is convex in time. Newton's method finds its first
		# root
		# from 0, and its second from the time of the highest throw.
		var seconds: float = 0.0
		var side: float = 1.0
		if high_arc and the_gravity > 0.0:
			seconds = 2.0 * the_speed / the_gravity + sqrt(2.0 * sqrt(c) / the_gravity)
			side = -1.0
		for repeat in range(NEWTON_STEPS):
			var carried: float = AimyMaths.carried_s(drag, seconds)
			var way: Vector3 = to_cover(offset + course * seconds, seconds)
			var size: float = way.length() + 1e-09
			var kept: float = 1.0 - drag * carried
			motion = (course + drift * -kept + Vector3(0.0, 0.0, the_gravity * carried))
			var gap: float = size - the_barrel - the_speed * carried
			closing = the_speed * kept - way.dot(motion) / size
			if absf(gap) < NEAR_ENOUGH:
				return seconds
			if side * closing <= 0.0:
				break
			seconds += gap / closing
		return OUT_OF_REACH

	## What is left of an offset for the shot's own speed, once it has drifted and fallen.
	func to_cover(offset: Vector3, seconds: float) -> Vector3:
		var left: Vector3 = offset + drift * -AimyMaths.carried_s(drag, seconds)
		return (left + Vector3(0.0, 0.0, gravity * AimyMaths.fall_s2(drag, seconds)))

	## Take the figures for which 0 means no limit, and the shooter's motion.
	func ballistics_load(the_speed: float, the_reach: float, inherit: float,
			the_velocity: Vector3) -> void:
		speed = the_speed if the_speed > 0.0 else INSTANT
		reach = the_reach if the_reach > 0.0 else FAR
		velocity = the_velocity
		drift = the_velocity * inherit

	func transfer(tape: AimyTape) -> void:
		speed = tape.carry(speed)
		gravity = tape.carry(gravity)
		drag = tape.carry(drag)
		high_arc = tape.carry(high_arc)
		splash = tape.carry(splash)
		reach = tape.carry(reach)
		spread = tape.carry(spread)
		reload_s = tape.carry(reload_s)
		is_loaded = tape.carry(is_loaded)
		self_harm = tape.carry(self_harm)
		start = tape.carry(start)
		barrel = tape.carry(barrel)
		velocity = tape.carry(velocity)
		drift = tape.carry(drift)
		latency_s = tape.carry(latency_s)


class AimyRng:
	var a: int
	var b: int
	var c: int
	var d: int

	## A factor with a median of 1, whose logarithm has this standard deviation.
	func log_normal(spread: float) -> float:
		return exp(spread * normal())

	## A standard normal number, by the Box–Muller transform.
	func normal() -> float:
		var radius: float = sqrt(-2.0 * log(uniform(0.0, 1.0)))
		return radius * cos(uniform(0.0, 2.0 * PI))

	func spread_over(low: float, high: float) -> float:
		return low * pow(high / low, uniform(0.0, 1.0))

	## A number strictly between the two.
	func uniform(low: float, high: float) -> float:
		return low + (high - low) * ((float(next_word()) + 0.5) / 4294967296.0)

	## A whole number from 0 to count − 1.
	func below(count: int) -> int:
		return int(float(next_word()) / 4294967296.0 * float(count))

	func next_word() -> int:
		var mixed: int = (b * 5) & WORD
		var word: int = (((mixed << 7) | (mixed >> 25)) * 9) & WORD
		var shifted: int = (b << 9) & WORD
		c ^= a
		d ^= b
		b ^= c
		a ^= d
		c ^= shifted
		d = ((d << 11) | (d >> 21)) & WORD
		return word

	## Move to another stream, by any whole number. With 0 it stays.
	func stir(number: int) -> void:
		# It is multiplied by halves, as JavaScript is exact only to 53 bits.
		var high: int = (((number & WORD) >> 16) * 1812433253) & 65535
		var step: int = ((number & 65535) * 1812433253 + high * 65536) & WORD
		a = (a + step) & WORD
		b = (b + 2 * step) & WORD
		c = (c + 3 * step) & WORD
		d = (d + 4 * step) & WORD

	func transfer(tape: AimyTape) -> void:
		a = tape.carry(a)
		b = tape.carry(b)
		c = tape.carry(c)
		d = tape.carry(d)


## What a bot really plays with. A spread is the σ of a log-normal factor.
class AimySkill:
	## From sight of a target to reacting.
	var notice_s: float
	## From then until it may fire.
	var fire_delay_s: float
	## In degrees a second.
	var turn_speed: float
	## In degrees.
	var perception_error: float
	## The share of the right lead that it gives.
	var lead: float
	## The share of the learned correction that it uses.
	var correction: float
	## The share by which a reaction typically outlasts its delay.
	var reaction_spread: float
	## How late a change of the enemy's course is seen.
	var late_s: float
	## How much less it leads an enemy that has not been holding its course.
	var wariness: float
	## The length of the smallest stroke. With 0 the hand makes none, and goes straight there.
	var stroke_s: float
	## What each doubling of a stroke's size adds to its length.
	var stroke_growth_s: float
	## The spread of a stroke's length.
	var stroke_spread: float
	## The median wait from one stroke to the next.
	var pause_s: float
	## The share of a stroke's length that is added to that wait.
	var patience: float
	## The spread of the wait.
	var irregularity: float
	## The share of the way that the boldest short stroke covers.
	var reach: float
	## The share of it that the most timid stroke covers.
	var creep: float
	## The median odds of holding back: with 1, a stroke covers half of its reach.
	var caution: float
	## The spread of those odds.
	var scatter: float
	## A stroke's random error, in sizes of the target.
	var tremor: float
	## More of it, in seconds of the target's recent motion.
	var fluster_s: float
	## The error that is not worth a stroke, in sizes of the target.
	var dead_zone: float
	## The share of the target's motion that is followed smoothly.
	var pursuit: float
	## How far ahead a stroke allows for the rest of it.
	var foresight_s: float
	## The speed, in degrees a second, of which the mouse's sticking takes half.
	var stiction: float
	## How much its boldness and pace vary from fight to fight.
	var vigour_spread: float
	## The longest that its strokes toward a new target stay short and slow.
	var hesitation_s: float
	## A factor on the error that it accepts when it opens fire.
	var leeway: float
	## One over the seconds of waiting after which it takes twice that error.
	var haste: float
	## The same factor once it is firing. Its fluster adds to that.
	var hold: float
	## The median rest between bursts of fire.
	var rest_s: float

	## Fill in the skill at a level from 0 to 1. The two numbers are factors at 0 and at 1.
	func set_skill(middle: AimySkill, level: float) -> void:
		notice_s = middle.notice_s * AimyMaths.factor(level, 2.0, 0.6)
		fire_delay_s = middle.fire_delay_s * AimyMaths.factor(level, 2.5, 0.5)
		turn_speed = minf(FASTEST_TURN, middle.turn_speed * AimyMaths.factor(level, 0.25, 1.4))
		perception_error = middle.perception_error * AimyMaths.factor(level, 6.5, 0.2)
		lead = minf(1.0, middle.lead * AimyMaths.factor(level, 0.4, 1.25))
		correction = minf(1.0, middle.correction * AimyMaths.factor(level, 0.5, 1.25))
		reaction_spread = middle.reaction_spread
		late_s = middle.late_s * AimyMaths.factor(level, 3.0, 0.5)
		wariness = middle.wariness * AimyMaths.factor(level, 0.5, 1.4)
		stroke_s = middle.stroke_s * AimyMaths.factor(level, 1.7, 0.7)
		stroke_growth_s = middle.stroke_growth_s * AimyMaths.factor(level, 3.0, 1.0)
		stroke_spread = middle.stroke_spread
		pause_s = middle.pause_s * AimyMaths.factor(level, 2.0, 0.7)
		patience = middle.patience
		irregularity = middle.irregularity * AimyMaths.factor(level, 0.8, 0.4)
		reach = middle.reach * AimyMaths.factor(level, 1.0, 0.75)
		creep = middle.creep
		caution = middle.caution * AimyMaths.factor(level, 0.7, 0.07)
		scatter = middle.scatter * AimyMaths.factor(level, 0.7, 0.3)
		tremor = middle.tremor * AimyMaths.factor(level, 1.8, 0.25)
		fluster_s = middle.fluster_s * AimyMaths.factor(level, 2.0, 0.2)
		dead_zone = middle.dead_zone * AimyMaths.factor(level, 2.0, 0.5)
		pursuit = minf(0.95, middle.pursuit * AimyMaths.factor(level, 0.8, 4.4))
		foresight_s = middle.foresight_s
		stiction = middle.stiction * AimyMaths.factor(level, 1.5, 0.6)
		vigour_spread = middle.vigour_spread * AimyMaths.factor(level, 1.0, 0.6)
		hesitation_s = middle.hesitation_s * AimyMaths.factor(level, 1.0, 0.2)
		leeway = middle.leeway * AimyMaths.factor(level, 1.8, 1.65)
		haste = middle.haste
		hold = middle.hold * AimyMaths.factor(level, 0.7, 0.97)
		rest_s = middle.rest_s * AimyMaths.factor(level, 1.4, 0.067)

	func has_strokes() -> bool:
		return stroke_s > 0.0

	func transfer(tape: AimyTape) -> void:
		notice_s = tape.carry(notice_s)
		fire_delay_s = tape.carry(fire_delay_s)
		turn_speed = tape.carry(turn_speed)
		perception_error = tape.carry(perception_error)
		lead = tape.carry(lead)
		correction = tape.carry(correction)
		reaction_spread = tape.carry(reaction_spread)
		late_s = tape.carry(late_s)
		wariness = tape.carry(wariness)
		stroke_s = tape.carry(stroke_s)
		stroke_growth_s = tape.carry(stroke_growth_s)
		stroke_spread = tape.carry(stroke_spread)
		pause_s = tape.carry(pause_s)
		patience = tape.carry(patience)
		irregularity = tape.carry(irregularity)
		reach = tape.carry(reach)
		creep = tape.carry(creep)
		caution = tape.carry(caution)
		scatter = tape.carry(scatter)
		tremor = tape.carry(tremor)
		fluster_s = tape.carry(fluster_s)
		dead_zone = tape.carry(dead_zone)
		pursuit = tape.carry(pursuit)
		foresight_s = tape.carry(foresight_s)
		stiction = tape.carry(stiction)
		vigour_spread = tape.carry(vigour_spread)
		hesitation_s = tape.carry(hesitation_s)
		leeway = tape.carry(leeway)
		haste = tape.carry(haste)
		hold = tape.carry(hold)
		rest_s = tape.carry(rest_s)


class AimyBody:
	var alpha: float
	var noise: float
	## A constant factor on every request: 1, unless β was drawn once or the body has changed.
	var strength: float
	## Of the lag.
	var last_turn: float

	## Put one axis at an angle at once, at rest.
	func rest(axis: AimyAxis, angle: float) -> void:
		put_to_rest()
		axis.angle = angle
		axis.turn = 0.0
		axis.turn_before = 0.0
		# Whatever was last requested did not happen.
		axis.limited = true

	func put_to_rest() -> void:
		last_turn = 0.0

	func turn_pitch(pitch: AimyAxis, request: float) -> void:
		turn_axis(pitch, request)
		meet_stop(pitch, pitch.reachable_pitch(pitch.angle))

	func turn_yaw(yaw: AimyAxis, request: float) -> void:
		turn_axis(yaw, request)
		if yaw.has_stops:
			meet_stop(yaw, clampf(yaw.angle, yaw.low, yaw.high))
		else:
			yaw.angle = wrapf(yaw.angle, -180.0, 180.0)

	func meet_stop(axis: AimyAxis, reached: float) -> void:
		if reached != axis.angle:
			axis.turn = axis.turn + reached - axis.angle
			last_turn = axis.turn
			axis.angle = reached
			axis.limited = true

	func turn_axis(axis: AimyAxis, request: float) -> void:
		axis.turn_before = axis.turn
		axis.limited = false
		axis.turn = turn(request)
		axis.angle += axis.turn

	func turn(request: float) -> float:
		return lag(request)

	## Blend the request with the last turn: friction on the one, momentum from the other.
	func lag(request: float) -> float:
		# actual(t) = α·β(u)·g(u)·u + (1 − α)·actual(t − 1)
		var push: float = wobble(request) * gain() * request
		last_turn = alpha * push + (1.0 - alpha) * last_turn
		return last_turn

	func gain() -> float:
		return strength

	## β: it changes so fast with the request that it acts as noise, and cannot be learned.
	func wobble(request: float) -> float:
		if absf(request) < 1e-09 or noise == 0.0:
			return 1.0
		# β(u) = 1 + noise·cos(0.217·u² + 342/u)
		return 1.0 + noise * cos(0.217 * request * request + 342.0 / request)

	func transfer(tape: AimyTape) -> void:
		alpha = tape.carry(alpha)
		noise = tape.carry(noise)
		strength = tape.carry(strength)
		last_turn = tape.carry(last_turn)


class AimyMaths:
	## 0, 1, 2, 3 stand for 0, −1, 1, −2, so that small steps make short numbers.
	static func signed(digit: int) -> int:
		return int(floorf(float(digit) / 2.0)) if posmod(digit, 2) == 0 \
				else -1 - int(floorf(float(digit) / 2.0))

	## 1 at 0.5, and from there to each end, on a curve that makes hit rates climb evenly.
	static func factor(level: float, at_0: float, at_1: float) -> float:
		return pow(at_0 if level < 0.5 else at_1, pow(absf(2.0 * level - 1.0), 1.15))

	## Of the damage of the shot to come, that makes the one which is ready worth firing.
	static func least_share(reload_s: float, waited_s: float) -> float:
		var cost_s: float = reload_s if reload_s > 0.0 else USUAL_RELOAD_S
		return cost_s / (cost_s + WAIT_S + WAIT_GROWTH * waited_s)

	static func reach(limit: float) -> float:
		return maxf(OVERREACH * limit, limit + LEAST_OVERREACH) if limit > 0.0 else 0.0

	static func log2(x: float) -> float:
		return log(x) / log(2.0)

	static func pitch_of(vec: Vector3) -> float:
		return rad_to_deg(atan2(vec.z, sqrt(vec.x * vec.x + vec.y * vec.y)))

	## The yaw that looks along a vector.
	static func yaw_of(vec: Vector3) -> float:
		return rad_to_deg(atan2(vec.y, vec.x))

	static func spread(output: float) -> float:
		# σ = floor + exp(s − 1)
		return NARROWEST + exp(clampf(output - 1.0, -30.0, 30.0))

	## A future's weight is its share of all the odds.
	static func odds(logit: float) -> float:
		return exp(clampf(logit, -30.0, 30.0))

	## Lambert's continued fraction to nine terms: within 1e-5, and unlike libm's it vectorises.
	static func activation_tanh(x: float) -> float:
		x = activation__within(x, SATURATION)
		var s: float = x * x
		var above: float = ABOVE[0] + s * (ABOVE[1]
				+ s * (ABOVE[2] + s * (ABOVE[3] + s * ABOVE[4])))
		var below: float = BELOW[0] + s * (BELOW[1]
				+ s * (BELOW[2] + s * (BELOW[3] + s * BELOW[4])))
		return activation__within(x * above / below, ONE)

	## Unlike min and max, this lets NaN through to be noticed.
	static func activation__within(x: float, limit: float) -> float:
		x = limit if x > limit else x
		return -limit if x < -limit else x

	## For a wave that has been started.
	static func describe_enemy(inputs: PackedFloat32Array, history: AimyHistory, rays: AimyRays,
			own: AimyPose, unloaded_s: float) -> void:
		var wave: AimyWave = history.wave
		wave.wall_ahead = rays.nearness_of_wall(wave, wave.sideways, 1.0)
		wave.wall_behind = rays.nearness_of_wall(wave, wave.sideways, -1.0)
		wave.wall_beyond = rays.nearness_of_wall(wave, wave.outward, 1.0)
		describe_motion(inputs, 0, wave, history.trail, own, unloaded_s)
		describe_stance(inputs, MOTION_FEATURES, wave, history.trail)

	## Fill STANCE_FEATURES inputs: how the enemy faces, turns, and moves for the way it faces.
	static func describe_stance(inputs: PackedFloat32Array, first: int, wave: AimyWave,
			trail: AimyTrail) -> void:
		var run_speed: float = wave.run_speed
		var velocity: Vector3 = trail.past_velocity(0)
		var facing: Vector3 = trail.past_facing(0)
		var left: Vector3 = Vector3(-trail.side * facing.y, trail.side * facing.x, 0.0)
		inputs[first] = clampf(-5.0 * trail.past_facing(1).dot(left), -2.0, 2.0)
		inputs[first + 1] = clampf(velocity.dot(facing) / run_speed, -2.0, 2.0)
		inputs[first + 2] = clampf(velocity.dot(left) / run_speed, -2.0, 2.0)
		inputs[first + 3] = minf(2.0 * velocity.length() / run_speed - 1.0, 3.0)
		put(inputs, first + 4, wave, velocity - trail.past_velocity(1), 0.4 * run_speed)
		for i in range(4):
			put(inputs, first + 6 + 2 * i, wave, trail.past_facing(FACING_LAGS[i]), 1.0)

	## Fill MOTION_FEATURES inputs, from the first on.
	static func describe_motion(inputs: PackedFloat32Array, first: int, wave: AimyWave,
			trail: AimyTrail, own: AimyPose, reload_s: float) -> void:
		var run_speed: float = wave.run_speed
		inputs[first] = minf(wave.distance, 45.0) / 6.0 - 3.5
		inputs[first + 1] = minf(wave.flight_s, 2.0) * 2.0 - 1.0
		inputs[first + 2] = clampf(2.0 * wave.to_frame(trail.velocity, wave.distance).y, -4.0, 4.0)
		inputs[first + 3] = clampf(trail.velocity.z / run_speed, -2.0, 2.0)
		inputs[first + 4] = clampf((trail.position.z - own.position.z) / 3.0, -2.0, 2.0)
		inputs[first + 5] = clampf(trail.side * trail.turn_rate / 1.5, -2.0, 2.0)
		inputs[first + 6] = clampf(trail.acceleration / (4.0 * run_speed), -2.0, 2.0)
		inputs[first + 7] = minf(trail.leg_s, 1.5) * 3.0 - 1.5
		inputs[first + 8] = minf(trail.last_leg_s, 1.5) * 3.0 - 2.0
		inputs[first + 9] = minf(trail.usual_leg_s, 1.5) * 3.0 - 2.0
		inputs[first + 10] = clampf(4.0 * (trail.usual_leg_s - trail.leg_s), -2.0, 2.0)
		inputs[first + 11] = minf(trail.leg_scatter_s, 0.5) * 5.0 - 1.0
		inputs[first + 12] = 1.0 - minf(float(trail.turns) / float(LAGS[13 - 1]), 1.0)
		inputs[first + 13] = wave.wall_ahead
		inputs[first + 14] = wave.wall_behind
		inputs[first + 15] = wave.wall_beyond
		# A dodger keeps time with the shots.
		inputs[first + 16] = minf(reload_s, 1.0) * 3.0 - 1.0
		for i in range(13):
			put(inputs, first + OTHERS + 2 * i, wave, trail.past_velocity(LAGS[i]), run_speed)

	static func put(inputs: PackedFloat32Array, first: int, wave: AimyWave, vector: Vector3,
			unit: float) -> void:
		var framed: Vector3 = wave.to_frame(vector, unit)
		inputs[first] = clampf(framed.x, -2.0, 2.0)
		inputs[first + 1] = clampf(framed.y, -2.0, 2.0)

	## A neighbour's weight. One that is the present over again outweighs many that are like it.
	static func nearness(remote: float) -> float:
		return exp(-0.25 * remote) / (SAME + remote)

	## How far it has fallen, for each unit of gravity.
	static func fall_s2(drag: float, seconds: float) -> float:
		# G = (t − F) / drag, which with no drag is t²/2
		if drag > FAINT_DRAG:
			return (seconds - carried_s(drag, seconds)) / drag
		return 0.5 * seconds * seconds

	## The time in which a shot's first velocity would take it as far with no drag.
	static func carried_s(drag: float, seconds: float) -> float:
		# F = (1 − e^(−drag·t)) / drag
		return (1.0 - exp(-drag * seconds)) / drag if drag > FAINT_DRAG else seconds

	static func slot_of(moment: int) -> int:
		return (moment - 1) & (MOST_MOMENTS - 1)

	## Squares that are 64 apart share a file.
	static func file_of(x: float, y: float) -> int:
		return (int(floorf(x / CELL)) & 63) * 64 + (int(floorf(y / CELL)) & 63)

	static func rounded(metres: float) -> float:
		return GRAIN * floorf(metres / GRAIN + 0.5)

	static func turned(vec: Vector3, angle: float) -> Vector3:
		if angle == 0.0:
			return vec
		var the_cos: float = cos(angle)
		var the_sin: float = sin(angle)
		return Vector3(the_cos * vec.x - the_sin * vec.y, the_sin * vec.x + the_cos * vec.y, vec.z)

	static func hypot(x: float, y: float) -> float:
		return sqrt(x * x + y * y)

	## Its level part.
	static func flat(vec: Vector3) -> Vector3:
		return Vector3(vec.x, vec.y, 0.0)

	static func square(x: float) -> float:
		return x * x

	static func copysign(size: float, the_sign: float) -> float:
		# Only atan2 tells −0 from 0 in every language.
		return -absf(size) if (atan2(the_sign, -1.0) if the_sign == 0.0 else the_sign) < 0.0 \
				else absf(size)

	## The value, kept within a limit of the centre. A limit of 0 is none.
	static func within(value: float, centre: float, limit: float) -> float:
		return value if limit == 0.0 else centre + clampf(value - centre, -limit, limit)

	static func cross(a: Vector3, b: Vector3) -> Vector3:
		return Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)

	static func square_to(up: Vector3, way: Vector3) -> Vector3:
		return (way + up * -way.dot(up)).normalized()

	## The unit vector for view angles in degrees.
	static func direction(yaw: float, pitch: float) -> Vector3:
		yaw = deg_to_rad(yaw)
		pitch = deg_to_rad(pitch)
		return Vector3(cos(yaw) * cos(pitch), sin(yaw) * cos(pitch), sin(pitch))

	## Whether arithmetic can bear a number that comes from outside.
	static func is_usable(number: float) -> bool:
		return is_finite(number) and absf(number) < LARGEST


## The bot as it was exported.
func _load() -> void:
	holding = AimyHolding.NO_TARGET
	target_altitude = -1.0
	skill = 0.75
	noise = 0.1
	explore = 90.0
	units_a_metre = 1.0
	self_harm = 4.0
	most_up = 89.0
	most_down = 89.0
	most_left = 180.0
	most_right = 180.0
	max_skill = 1.0
	notice_s = 0.1429887471670273
	fire_delay_s = 0.05853805327539794
	turn_speed = 1280.0934195088453
	perception_error = 0.43578170081599166
	lead = 0.8846267831379824
	correction = 0.8846267831379824
	yaw.alpha = 0.4
	yaw.noise = 0.1
	yaw.strength = 1.0
	pitch.alpha = 0.3
	pitch.noise = 0.1
	pitch.strength = 1.0
	_pipeline.skill.notice_s = 0.1429887471670273
	_pipeline.skill.fire_delay_s = 0.05853805327539794
	_pipeline.skill.turn_speed = 1280.0934195088453
	_pipeline.skill.perception_error = 0.43578170081599166
	_pipeline.skill.lead = 0.8846267831379824
	_pipeline.skill.correction = 0.8846267831379824
	_pipeline.skill.reaction_spread = 0.3
	_pipeline.skill.late_s = 0.021951769978274225
	_pipeline.skill.wariness = 0.19783261937863975
	_pipeline.skill.stroke_s = 0.050239959437875126
	_pipeline.skill.stroke_growth_s = 0.004
	_pipeline.skill.stroke_spread = 0.48
	_pipeline.skill.pause_s = 0.028100316295760666
	_pipeline.skill.patience = 0.1
	_pipeline.skill.irregularity = 0.5426153107817353
	_pipeline.skill.reach = 1.2912691866944965
	_pipeline.skill.creep = 0.05
	_pipeline.skill.caution = 1.2671304503279295
	_pipeline.skill.scatter = 2.0925707248614622
	_pipeline.skill.tremor = 0.4283379601591659
	_pipeline.skill.fluster_s = 0.02856791149793723
	_pipeline.skill.dead_zone = 0.3292765496741134
	_pipeline.skill.pursuit = 0.4289223650531905
	_pipeline.skill.foresight_s = 0.051
	_pipeline.skill.stiction = 4.686853379363673
	_pipeline.skill.vigour_spread = 0.1985954821764268
	_pipeline.skill.hesitation_s = 0.3922035307343925
	_pipeline.skill.leeway = 0.6265760015866506
	_pipeline.skill.haste = 1.44
	_pipeline.skill.hold = 4.438656361485835
	_pipeline.skill.rest_s = 0.08874030992447078
	_pipeline.middle.notice_s = 0.18
	_pipeline.middle.fire_delay_s = 0.08
	_pipeline.middle.turn_speed = 1100.0
	_pipeline.middle.perception_error = 0.9
	_pipeline.middle.lead = 0.8
	_pipeline.middle.correction = 0.8
	_pipeline.middle.reaction_spread = 0.3
	_pipeline.middle.late_s = 0.03
	_pipeline.middle.wariness = 0.17
	_pipeline.middle.stroke_s = 0.059
	_pipeline.middle.stroke_growth_s = 0.004
	_pipeline.middle.stroke_spread = 0.48
	_pipeline.middle.pause_s = 0.033
	_pipeline.middle.patience = 0.1
	_pipeline.middle.irregularity = 0.82
	_pipeline.middle.reach = 1.47
	_pipeline.middle.creep = 0.05
	_pipeline.middle.caution = 4.2
	_pipeline.middle.scatter = 3.6
	_pipeline.middle.tremor = 0.8
	_pipeline.middle.fluster_s = 0.059
	_pipeline.middle.dead_zone = 0.45
	_pipeline.middle.pursuit = 0.22
	_pipeline.middle.foresight_s = 0.051
	_pipeline.middle.stiction = 5.9
	_pipeline.middle.vigour_spread = 0.25
	_pipeline.middle.hesitation_s = 0.81
	_pipeline.middle.leeway = 0.5
	_pipeline.middle.haste = 1.44
	_pipeline.middle.hold = 4.5
	_pipeline.middle.rest_s = 0.3
	_pipeline.rng.a = 1141373489
	_pipeline.rng.b = 696075092
	_pipeline.rng.c = 1908233051
	_pipeline.rng.d = 442516585
	_pipeline.launcher.speed = 1e+07
	_pipeline.launcher.reach = 1e+09
	_pipeline.launcher.is_loaded = true
	_pipeline.launcher.self_harm = 4.0
	_pipeline.hand.across.ahead.resize(12)
	_pipeline.hand.up.ahead.resize(12)
	_pipeline.trigger.holding = AimyHolding.NO_TARGET
	_pipeline.corrector.yaw.learner.settings.decay_turns = 700
	_pipeline.corrector.yaw.learner.age = 876
	_pipeline.corrector.yaw.learner.frozen = true
	_pipeline.corrector.yaw.learner.mpc.model.terms = \
			[0.39830213287452393, 0, 0, 0, 0.6066185506806288, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
			0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[0].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5.7255, -2.5191, -0.7799, 0.1473, 0.0114, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[0].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2.143, 0.3552, -0.1027, -0.0079, 0, 0, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[0].number = 36
	_pipeline.corrector.yaw.learner.mpc.replay.clips[0].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[0].power = 4.729132058953968
	_pipeline.corrector.yaw.learner.mpc.replay.clips[0].size_class = 5
	_pipeline.corrector.yaw.learner.mpc.replay.clips[1].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -113.9418, -38.996, 68.6406, 10.6257, -5.515, 1.1974,
			-0.1048, -0.0003, 0.0007, 0.0007, 0.0007, 0.0005, 0.0005, 0.0005, 0.0005, 0.0004]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[1].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -49.2946, -46.2875, -3.0521, 2.8401, -0.595, 0.0741,
			0.0034, 0.0019, 0.0014, 0.0011, 0.001, 0.0008, 0.0007, 0.0006, 0.0005, 0.0005]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[1].number = 43
	_pipeline.corrector.yaw.learner.mpc.replay.clips[1].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[1].power = 4590.225305006378
	_pipeline.corrector.yaw.learner.mpc.replay.clips[1].size_class = 8
	_pipeline.corrector.yaw.learner.mpc.replay.clips[2].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 112.3052, -8.1424, -12.5755, -14.5166, -2.8397, 1.0248,
			-0.1064, 0.0014, -0.0001, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[2].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 48.9093, 26.3461, 10.4411, 1.0295, -0.6055, 0.0703,
			-0.0009, 0.0001, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[2].number = 56
	_pipeline.corrector.yaw.learner.mpc.replay.clips[2].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[2].power = 3196.690747525283
	_pipeline.corrector.yaw.learner.mpc.replay.clips[2].size_class = 7
	_pipeline.corrector.yaw.learner.mpc.replay.clips[3].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 36.2586, 0.6612, -14.5081, -2.0868, 0.9074, -0.092,
			-0.0038, -0.0002, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[3].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15.7082, 9.6756, 0.5789, -0.5637, 0.0609, 0.0025,
			0.0001, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[3].number = 55
	_pipeline.corrector.yaw.learner.mpc.replay.clips[3].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[3].power = 341.0215231463652
	_pipeline.corrector.yaw.learner.mpc.replay.clips[3].size_class = 7
	_pipeline.corrector.yaw.learner.mpc.replay.clips[4].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16.4571, -7.5855, -0.8071, -0.0969, -0.0026, 0.0001, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[4].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6.2345, 0.592, 0.0607, 0.0015, -0.0001, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[4].number = 20
	_pipeline.corrector.yaw.learner.mpc.replay.clips[4].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[4].power = 39.22336361792507
	_pipeline.corrector.yaw.learner.mpc.replay.clips[4].size_class = 6
	_pipeline.corrector.yaw.learner.mpc.replay.clips[5].requests = \
			[0, 0, 0, 0, 56.7132, 56.7132, -39.7401, -13.2976, 1.0733, -0.1184, -0.1021, -0.0084,
			-0.0051, -0.004, 0.0346, 0.0017, 0.0003, -0.1182, 0.0626, 0.0032, -0.0002, -0.0001,
			-0.0001, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[5].turns = \
			[0, 0, 0, 0, 24.8715, 39.7945, 7.2438, -1.5027, -0.4717, -0.3265, -0.2365, -0.1456,
			-0.0893, -0.0553, -0.018, -0.0101, -0.0059, -0.0481, -0.0024, -0.0001, -0.0001,
			-0.0001, -0.0001, -0.0001, -0.0001, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[5].number = 6
	_pipeline.corrector.yaw.learner.mpc.replay.clips[5].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[5].power = 0.09091271751583295
	_pipeline.corrector.yaw.learner.mpc.replay.clips[5].size_class = 3
	_pipeline.corrector.yaw.learner.mpc.replay.clips[6].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6.0465, -3.5487, 0.5639, -0.2304, 0.0111, -0.0011,
			0.0002, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[6].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2.3963, -0.0983, 0.1447, -0.0065, 0.0007, -0.0001, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[6].number = 21
	_pipeline.corrector.yaw.learner.mpc.replay.clips[6].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[6].power = 5.772919294655966
	_pipeline.corrector.yaw.learner.mpc.replay.clips[6].size_class = 5
	_pipeline.corrector.yaw.learner.mpc.replay.clips[7].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -10.3242, 4.8528, -0.3298, 0.3449, -0.0136, 0.0001, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[7].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -3.7824, -0.1375, -0.2274, 0.009, -0.0001, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[7].number = 54
	_pipeline.corrector.yaw.learner.mpc.replay.clips[7].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[7].power = 14.37692371816459
	_pipeline.corrector.yaw.learner.mpc.replay.clips[7].size_class = 6
	_pipeline.corrector.yaw.learner.mpc.replay.clips[8].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -40.1274, -7.0025, 19.1273, 3.0292, -1.1462, -0.0661,
			0.003, 0.0001, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[8].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -16.0025, -12.6484, -0.6978, 0.7659, 0.0441, -0.002, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[8].number = 57
	_pipeline.corrector.yaw.learner.mpc.replay.clips[8].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[8].power = 417.1370633696378
	_pipeline.corrector.yaw.learner.mpc.replay.clips[8].size_class = 7
	_pipeline.corrector.yaw.learner.mpc.replay.clips[9].requests = \
			[-0.0422, -0.0123, 0.0017, -0.0022, -0.0016, -0.0014, -0.0012, -0.001, -0.0009,
			-0.0008, -0.0021, -0.0006, -0.0006, -0.0005, -0.0005, -0.0004, -0.0004, -0.0004,
			-0.0003, -0.0003, -0.0003, -0.0003, -0.0003, -0.0002, -0.0002, -0.0002]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[9].turns = \
			[-0.0001, -0.0054, -0.0025, -0.0023, -0.002, -0.0017, -0.0015, -0.0012, -0.0011,
			-0.001, -0.0014, -0.0011, -0.0009, -0.0007, -0.0006, -0.0005, -0.0005, -0.0004,
			-0.0004, -0.0004, -0.0003, -0.0003, -0.0003, -0.0003, -0.0002, -0.0002]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[9].number = 10
	_pipeline.corrector.yaw.learner.mpc.replay.clips[9].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[9].power = 6.3734125408726625e-06
	_pipeline.corrector.yaw.learner.mpc.replay.clips[10].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 24.9743, -12.2542, -2.0998, 0.3553, 0.0039, 0, -0.0003,
			-0.0002, -0.0002, -0.0002, -0.0002, -0.0002, -0.0002, -0.0002, -0.0002, -0.0002]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[10].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9.8055, 0.9988, -0.251, -0.0034, -0.0006, -0.0003,
			-0.0003, -0.0003, -0.0003, -0.0002, -0.0002, -0.0002, -0.0002, -0.0002, -0.0002,
			-0.0002]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[10].number = 23
	_pipeline.corrector.yaw.learner.mpc.replay.clips[10].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[10].power = 97.20878837166981
	_pipeline.corrector.yaw.learner.mpc.replay.clips[10].size_class = 6
	_pipeline.corrector.yaw.learner.mpc.replay.clips[11].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 113.2825, 8.2874, -8.3638, -20.0864, 0.4154, -0.6292,
			-0.0271, -0.0003, -0.0001, -0.0001, 0, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[11].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 43.5583, 29.7581, 14.229, 0.3742, 0.4066, 0.0174,
			0.0001, 0, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, 0, -0.0001]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[11].number = 51
	_pipeline.corrector.yaw.learner.mpc.replay.clips[11].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[11].power = 2985.636351015281
	_pipeline.corrector.yaw.learner.mpc.replay.clips[11].size_class = 7
	_pipeline.corrector.yaw.learner.mpc.replay.clips[12].requests = \
			[-0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001,
			-0.0001, 4.3922, -2.715, -0.168, 0.0726, 0.0054, 0.0005, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[12].turns = \
			[-0.0002, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001,
			-0.0001, 1.9206, 0.0369, -0.0514, -0.0038, -0.0003, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[12].number = 13
	_pipeline.corrector.yaw.learner.mpc.replay.clips[12].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[12].power = 3.6926134639928425
	_pipeline.corrector.yaw.learner.mpc.replay.clips[12].size_class = 5
	_pipeline.corrector.yaw.learner.mpc.replay.clips[13].requests = \
			[-0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, 0,
			60.7372, 11.5082, -27.4436, 4.8563, -2.9653, 0.8762, -0.2496, 0.0185, 0.0006, 0, 0, 0,
			0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[13].turns = \
			[-0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001,
			-0.0001, 23.5164, 18.5606, -0.922, 1.5816, -0.3495, 0.1621, -0.012, -0.0004, 0, 0, 0,
			0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[13].number = 52
	_pipeline.corrector.yaw.learner.mpc.replay.clips[13].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[13].power = 901.0175647131405
	_pipeline.corrector.yaw.learner.mpc.replay.clips[13].size_class = 7
	_pipeline.corrector.yaw.learner.mpc.replay.clips[14].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4.6959, -2.4187, -0.1865, 0.0106, -0.0004, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[14].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1.7654, 0.1228, -0.007, 0.0003, 0, 0, 0, 0, 0, 0, 0, 0,
			0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[14].number = 53
	_pipeline.corrector.yaw.learner.mpc.replay.clips[14].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[14].power = 3.131893344625827
	_pipeline.corrector.yaw.learner.mpc.replay.clips[14].size_class = 5
	_pipeline.corrector.yaw.learner.mpc.replay.clips[15].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 18.0076, -10.3588, -2.2693, 0.7906, -0.0097, 0.0003, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[15].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7.329, 0.6491, -0.5508, 0.0068, -0.0002, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0, 0]
	_pipeline.corrector.yaw.learner.mpc.replay.clips[15].number = 35
	_pipeline.corrector.yaw.learner.mpc.replay.clips[15].trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.replay.clips[15].power = 54.43845203428111
	_pipeline.corrector.yaw.learner.mpc.replay.clips[15].size_class = 6
	_pipeline.corrector.yaw.learner.mpc.replay.stored = 57
	_pipeline.corrector.yaw.learner.mpc.fit.misfit = 0.04224645757710724
	_pipeline.corrector.yaw.learner.mpc.fit.blind_misfit = 0.07127774829266927
	_pipeline.corrector.yaw.learner.mpc.fit.grain = 0.09336658350192997
	_pipeline.corrector.yaw.learner.mpc.fit.motion.pushes.resize(4)
	_pipeline.corrector.yaw.learner.mpc.fit.motion.turns.resize(3)
	_pipeline.corrector.yaw.learner.mpc.fit.trial.terms.resize(19)
	_pipeline.corrector.yaw.learner.mpc.fit.equations.matrix.resize(144)
	_pipeline.corrector.yaw.learner.mpc.fit.equations.right.resize(12)
	_pipeline.corrector.yaw.learner.mpc.fit.equations.factor.resize(144)
	_pipeline.corrector.yaw.learner.mpc.fit.equations.answer.resize(12)
	_pipeline.corrector.yaw.learner.mpc.fit.free_terms.resize(12)
	_pipeline.corrector.yaw.learner.mpc.fit.errors.resize(16)
	_pipeline.corrector.yaw.learner.mpc.fit.first_errors.resize(16)
	_pipeline.corrector.yaw.learner.mpc.fit.slopes.resize(192)
	_pipeline.corrector.yaw.learner.mpc.slip = 1.6409027602764556e-29
	_pipeline.corrector.yaw.learner.mpc.largest_request = 114.55750349512604
	_pipeline.corrector.yaw.learner.mpc.doubted = 9
	_pipeline.corrector.yaw.learner.mpc.search.number = 984
	_pipeline.corrector.yaw.learner.mpc.search.former.terms = \
			[0.4032630690572026, 0, 0, 0, 0.6048559681589123, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
			0, 0]
	_pipeline.corrector.yaw.learner.mpc.search.candidate.terms.resize(19)
	_pipeline.corrector.yaw.learner.mpc.search_until = 985
	_pipeline.corrector.yaw.learner.mpc.latest.requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -60.11125887102016,
			-1.542950502451187, 24.10335344893586, 1.4678272324872261]
	_pipeline.corrector.yaw.learner.mpc.latest.turns = \
			[-7.505906817178741e-14, -4.503544090307245e-14, -2.7021264541843468e-14,
			-1.621275872510608e-14, -9.727655235063647e-15, -5.836593141038188e-15,
			-3.501955884622913e-15, -2.1011735307737475e-15, -1.2607041184642484e-15,
			-7.56422471078549e-16, -4.538534826471294e-16, -2.723120895882776e-16,
			-1.6338725375296657e-16, -9.803235225177993e-17, -5.881941135106795e-17,
			-3.529164681064077e-17, -2.1174988086384463e-17, -1.2704992851830677e-17,
			-7.622995711098406e-18, -4.573797426659044e-18, -2.744278455995426e-18,
			-1.6465670735972555e-18, -25.876444701837894, -16.16395695672922,
			-0.48408306999161255, 0.32903744944978236]
	_pipeline.corrector.yaw.learner.mpc.latest.trust = 1.0
	_pipeline.corrector.yaw.learner.mpc.latest.power = 417.1370633696378
	_pipeline.corrector.yaw.learner.mpc.latest.size_class = 7
	_pipeline.corrector.yaw.learner.mpc.rows = 4
	_pipeline.corrector.yaw.learner.mpc.motion.pushes = \
			[1.4678272324872261, 24.10335344893586, -1.542950502451187, -60.11125887102016]
	_pipeline.corrector.yaw.learner.mpc.motion.turns = \
			[0.32903744944978236, -0.48408306999161255, -16.16395695672922]
	_pipeline.corrector.yaw.learner.mpc.motion.unlimited = 0.2909849470636305
	_pipeline.corrector.yaw.learner.mpc.motion.last_turn = 0.32903744944978236
	_pipeline.corrector.yaw.learner.mpc.motion.drift = 7.358062457861602e-61
	_pipeline.corrector.yaw.learner.mpc.hold.past_stop = 832.0604752731437
	_pipeline.corrector.yaw.learner.mpc.planner.response.resize(12)
	_pipeline.corrector.yaw.learner.mpc.planner.first.resize(12)
	_pipeline.corrector.yaw.learner.mpc.planner.second.resize(12)
	_pipeline.corrector.yaw.learner.mpc.planner.gentle.resize(12)
	_pipeline.corrector.yaw.learner.mpc.planner.equations.matrix.resize(144)
	_pipeline.corrector.yaw.learner.mpc.planner.equations.right.resize(12)
	_pipeline.corrector.yaw.learner.mpc.planner.equations.factor.resize(144)
	_pipeline.corrector.yaw.learner.mpc.planner.equations.answer.resize(12)
	_pipeline.corrector.yaw.learner.mpc.planner.motion.pushes.resize(4)
	_pipeline.corrector.yaw.learner.mpc.planner.motion.turns.resize(3)
	_pipeline.corrector.yaw.learner.mpc.ahead.pushes.resize(4)
	_pipeline.corrector.yaw.learner.mpc.ahead.turns.resize(3)
	_pipeline.corrector.pitch.learner.settings.decay_turns = 700
	_pipeline.corrector.pitch.learner.age = 876
	_pipeline.corrector.pitch.learner.frozen = true
	_pipeline.corrector.pitch.learner.mpc.model.terms = \
			[0.2966867140209406, 0, 0, 0, 0.689229836359163, 0, 0, 0, 0, 0.03071011928301471, 0,
			0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[0].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 23.4417, -13.8292, -2.9794, 0.9191, 0.0344, 0.0022,
			-0.0003, 0.0003, 0.0005, 0.0006, 0.0005, 0.0005, 0.0005, 0.0004, 0.0004, 0.0004]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[0].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6.8136, 0.8229, -0.4047, -0.0076, 0.004, 0.0034,
			0.0023, 0.0017, 0.0014, 0.0011, 0.001, 0.0009, 0.0008, 0.0007, 0.0006, 0.0005]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[0].number = 54
	_pipeline.corrector.pitch.learner.mpc.replay.clips[0].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[0].power = 47.26617819622179
	_pipeline.corrector.pitch.learner.mpc.replay.clips[0].size_class = 6
	_pipeline.corrector.pitch.learner.mpc.replay.clips[1].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 155.0619, -113.6979, 23.7502, -9.8639, 1.6171, -0.4474,
			-0.0159, 0.0011, -0.0001, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[1].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 46.6978, -4.8141, 3.8575, -0.4206, 0.1906, 0.0068,
			-0.0005, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[1].number = 41
	_pipeline.corrector.pitch.learner.mpc.replay.clips[1].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[1].power = 2218.9503494329538
	_pipeline.corrector.pitch.learner.mpc.replay.clips[1].size_class = 8
	_pipeline.corrector.pitch.learner.mpc.replay.clips[2].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32.7234, 7.1247, -18.1426, -3.6617, 0.5752, 0.3203,
			-0.0125, -0.0011, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[2].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9.2199, 8.4243, 0.8211, -0.4342, -0.1423, 0.0056,
			0.0005, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[2].number = 51
	_pipeline.corrector.pitch.learner.mpc.replay.clips[2].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[2].power = 156.85813155927366
	_pipeline.corrector.pitch.learner.mpc.replay.clips[2].size_class = 6
	_pipeline.corrector.pitch.learner.mpc.replay.clips[3].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -38.8895, 1.7544, 18.8629, -1.4835, 0.453, -0.0155,
			0.0008, -0.0003, -0.0003, -0.0003, -0.0003, -0.0003, -0.0002, -0.0002, -0.0002, -0.0002]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[3].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -12.2498, -8.0128, 0.3098, -0.1946, 0.0058, -0.001,
			-0.0005, -0.0004, -0.0004, -0.0003, -0.0003, -0.0003, -0.0003, -0.0003, -0.0003,
			-0.0002]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[3].number = 48
	_pipeline.corrector.pitch.learner.mpc.replay.clips[3].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[3].power = 214.39739327065882
	_pipeline.corrector.pitch.learner.mpc.replay.clips[3].size_class = 6
	_pipeline.corrector.pitch.learner.mpc.replay.clips[4].requests = \
			[0.0002, 0.0002, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			54.5624, 2.6229, -28.9839, 1.508, -0.555, 0.0211, 0.0019, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[4].turns = \
			[0.0002, 0.0002, 0.0002, 0.0002, 0.0002, 0.0002, 0.0002, 0.0001, 0.0001, 0.0001,
			17.0195, 12.779, -0.3247, 0.2462, -0.0093, -0.0009, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[4].number = 56
	_pipeline.corrector.pitch.learner.mpc.replay.clips[4].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[4].power = 453.13338527471774
	_pipeline.corrector.pitch.learner.mpc.replay.clips[4].size_class = 7
	_pipeline.corrector.pitch.learner.mpc.replay.clips[5].requests = \
			[0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			-3.7321, 2.8673, 0.0524, -0.0369, -0.0039, 0.0006, 0.0006, 0.0006, 0.0006, 0.0005,
			0.0005, 0.0005, 0.0005, 0.0004, 0.0004, 0.0003]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[5].turns = \
			[0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			-1.2087, 0.0046, 0.0204, 0.0043, 0.0018, 0.0015, 0.0012, 0.001, 0.0009, 0.0008,
			0.0007, 0.0006, 0.0006, 0.0005, 0.0005, 0.0005]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[5].number = 23
	_pipeline.corrector.pitch.learner.mpc.replay.clips[5].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[5].power = 1.4615276198022678
	_pipeline.corrector.pitch.learner.mpc.replay.clips[5].size_class = 5
	_pipeline.corrector.pitch.learner.mpc.replay.clips[6].requests = \
			[-0.0003, 0.0003, 0.0005, 0.0006, 0.0005, 0.0005, 0.0005, 0.0004, 0.0004, 0.0004,
			0.0046, 0.0009, 0.0005, 0.0005, 0.0005, 0.0005, 0.0004, 0.0004, 0.0004, 0.0003,
			0.0003, 0.0003, 0.0003, 0.0002, 0.0003, 0.0003]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[6].turns = \
			[0.0023, 0.0017, 0.0014, 0.0011, 0.001, 0.0009, 0.0008, 0.0007, 0.0006, 0.0005,
			0.0016, 0.0014, 0.0011, 0.0009, 0.0008, 0.0007, 0.0006, 0.0005, 0.0005, 0.0004,
			0.0004, 0.0004, 0.0004, 0.0003, 0.0003, 0.0003]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[6].number = 55
	_pipeline.corrector.pitch.learner.mpc.replay.clips[6].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[6].power = 9.567444689306811e-06
	_pipeline.corrector.pitch.learner.mpc.replay.clips[7].requests = \
			[0.0002, 0.0002, 0.0002, 0.0002, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			-2.268, 1.6317, 0.2017, -0.0585, -0.0045, 0.0006, 0.0005, 0.0005, 0.0005, 0.0005,
			0.0004, 0.0004, 0.0004, 0.0004, 0.0003, 0.0003]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[7].turns = \
			[0.0002, 0.0002, 0.0002, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			-0.7101, -0.0542, 0.028, 0.0036, 0.0011, 0.001, 0.0008, 0.0007, 0.0007, 0.0006,
			0.0005, 0.0005, 0.0005, 0.0005, 0.0004, 0.0004]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[7].number = 24
	_pipeline.corrector.pitch.learner.mpc.replay.clips[7].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[7].power = 0.508011218273762
	_pipeline.corrector.pitch.learner.mpc.replay.clips[7].size_class = 4
	_pipeline.corrector.pitch.learner.mpc.replay.clips[8].requests = \
			[0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			150.2436, 36.3881, -105.2155, 4.4046, -2.3781, 0.1398, 0.0086, -0.0008, -0.0006,
			-0.0005, -0.0005, -0.0005, -0.0004, -0.0004, -0.0004, -0.0004]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[8].turns = \
			[0.0002, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			49.4537, 45.7007, -0.7997, 0.8917, -0.0643, -0.0055, -0.0012, -0.0011, -0.001,
			-0.0008, -0.0007, -0.0007, -0.0006, -0.0005, -0.0005, -0.0005]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[8].number = 25
	_pipeline.corrector.pitch.learner.mpc.replay.clips[8].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[8].power = 4535.656002001259
	_pipeline.corrector.pitch.learner.mpc.replay.clips[8].size_class = 8
	_pipeline.corrector.pitch.learner.mpc.replay.clips[9].requests = \
			[-0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001,
			-0.0001, -1.8051, 1.3427, 0.1738, -0.0399, -0.0027, 0.0005, 0.0006, 0.0006, 0.0006,
			0.0005, 0.0005, 0.0005, 0.0005, 0.0004, 0.0004, 0.0004]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[9].turns = \
			[-0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001, -0.0001,
			-0.0001, -0.5939, -0.0455, 0.0222, 0.0041, 0.002, 0.0016, 0.0013, 0.0011, 0.0009,
			0.0008, 0.0007, 0.0006, 0.0006, 0.0005, 0.0005, 0.0005]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[9].number = 27
	_pipeline.corrector.pitch.learner.mpc.replay.clips[9].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[9].power = 0.355287143243684
	_pipeline.corrector.pitch.learner.mpc.replay.clips[9].size_class = 4
	_pipeline.corrector.pitch.learner.mpc.replay.clips[10].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -145.1398, 62.822, 28.2398, 6.0783, -2.8098, 0.3158,
			-0.0081, 0.002, 0.0002, 0.0006, 0.0004, 0.0005, 0.0004, 0.0004, 0.0003, 0.0004]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[10].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -45.9086, -12.3679, -1.0177, 1.133, -0.1184, 0.0051,
			0.0012, 0.0014, 0.0011, 0.0009, 0.0008, 0.0007, 0.0006, 0.0006, 0.0005, 0.0005]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[10].number = 57
	_pipeline.corrector.pitch.learner.mpc.replay.clips[10].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[10].power = 2262.8972760947486
	_pipeline.corrector.pitch.learner.mpc.replay.clips[10].size_class = 7
	_pipeline.corrector.pitch.learner.mpc.replay.clips[11].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 144.6946, -36.7733, -37.2934, -7.2745, 2.0891, 0.4783,
			-0.0011, -0.0001, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[11].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 39.2536, 16.2585, 1.1935, -1.224, -0.2128, 0.0005, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[11].number = 52
	_pipeline.corrector.pitch.learner.mpc.replay.clips[11].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[11].power = 1808.1534325653254
	_pipeline.corrector.pitch.learner.mpc.replay.clips[11].size_class = 7
	_pipeline.corrector.pitch.learner.mpc.replay.clips[12].requests = \
			[0.0086, -0.0008, -0.0006, -0.0005, -0.0005, -0.0005, -0.0004, -0.0004, -0.0004,
			-0.0004, -0.0014, 0.0001, -0.0004, -0.0003, -0.0003, -0.0003, -0.0003, -0.0003,
			-0.0003, -0.0002, -0.0003, -0.0003, -0.0002, -0.0002, -0.0002, -0.0002]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[12].turns = \
			[-0.0012, -0.0011, -0.001, -0.0008, -0.0007, -0.0007, -0.0006, -0.0005, -0.0005,
			-0.0005, -0.0007, -0.0005, -0.0005, -0.0004, -0.0004, -0.0004, -0.0003, -0.0003,
			-0.0003, -0.0003, -0.0003, -0.0003, -0.0002, -0.0002, -0.0002, -0.0002]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[12].number = 26
	_pipeline.corrector.pitch.learner.mpc.replay.clips[12].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[12].power = 2.2442515416939874e-06
	_pipeline.corrector.pitch.learner.mpc.replay.clips[13].requests = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -46.7831, 23.1142, 3.9915, -0.007, -0.0006, -0.0001, 0,
			0, 0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[13].turns = \
			[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -12.7828, -1.7721, 0.0031, 0.0003, 0, 0, 0, 0, 0, 0, 0,
			0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[13].number = 53
	_pipeline.corrector.pitch.learner.mpc.replay.clips[13].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[13].power = 166.54162876526436
	_pipeline.corrector.pitch.learner.mpc.replay.clips[13].size_class = 7
	_pipeline.corrector.pitch.learner.mpc.replay.clips[14].requests = \
			[0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			6.6967, -4.6669, 1.1149, -0.6087, 0.0084, -0.0019, 0, -0.0005, -0.0003, -0.0003,
			-0.0003, -0.0003, -0.0003, -0.0003, -0.0002, -0.0002]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[14].turns = \
			[0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001,
			1.9199, -0.1748, 0.2343, -0.0037, -0.0002, -0.0007, -0.0005, -0.0005, -0.0005,
			-0.0004, -0.0004, -0.0004, -0.0003, -0.0003, -0.0003, -0.0003]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[14].number = 58
	_pipeline.corrector.pitch.learner.mpc.replay.clips[14].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[14].power = 3.771549512599079
	_pipeline.corrector.pitch.learner.mpc.replay.clips[14].size_class = 5
	_pipeline.corrector.pitch.learner.mpc.replay.clips[15].requests = \
			[-0.0024, 0.0001, 0.0005, 0.0005, 0.0006, 0.0006, 0.0005, 0.0004, 0.0005, 0.0004,
			0.0042, -0.0005, 0.0004, 0.0004, 0.0004, 0.0004, 0.0004, 0.0003, 0.0003, 0.0003,
			0.0003, 0.0003, 0.0002, 0.0002, 0.0002, 0.0002]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[15].turns = \
			[0.0025, 0.0018, 0.0014, 0.0011, 0.001, 0.0009, 0.0008, 0.0006, 0.0006, 0.0006,
			0.0015, 0.0009, 0.0008, 0.0007, 0.0006, 0.0005, 0.0005, 0.0005, 0.0004, 0.0004,
			0.0004, 0.0003, 0.0003, 0.0003, 0.0003, 0.0003]
	_pipeline.corrector.pitch.learner.mpc.replay.clips[15].number = 39
	_pipeline.corrector.pitch.learner.mpc.replay.clips[15].trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.replay.clips[15].power = 6.253392362528569e-06
	_pipeline.corrector.pitch.learner.mpc.replay.stored = 58
	_pipeline.corrector.pitch.learner.mpc.fit.misfit = 0.03887822245155098
	_pipeline.corrector.pitch.learner.mpc.fit.blind_misfit = 0.06597506321694947
	_pipeline.corrector.pitch.learner.mpc.fit.grain = 0.09302537561584817
	_pipeline.corrector.pitch.learner.mpc.fit.motion.pushes.resize(4)
	_pipeline.corrector.pitch.learner.mpc.fit.motion.turns.resize(3)
	_pipeline.corrector.pitch.learner.mpc.fit.trial.terms.resize(19)
	_pipeline.corrector.pitch.learner.mpc.fit.equations.matrix.resize(144)
	_pipeline.corrector.pitch.learner.mpc.fit.equations.right.resize(12)
	_pipeline.corrector.pitch.learner.mpc.fit.equations.factor.resize(144)
	_pipeline.corrector.pitch.learner.mpc.fit.equations.answer.resize(12)
	_pipeline.corrector.pitch.learner.mpc.fit.free_terms.resize(12)
	_pipeline.corrector.pitch.learner.mpc.fit.errors.resize(16)
	_pipeline.corrector.pitch.learner.mpc.fit.first_errors.resize(16)
	_pipeline.corrector.pitch.learner.mpc.fit.slopes.resize(192)
	_pipeline.corrector.pitch.learner.mpc.slip = -8.131300167062742e-33
	_pipeline.corrector.pitch.learner.mpc.largest_request = 155.2862956641152
	_pipeline.corrector.pitch.learner.mpc.search.number = 1128
	_pipeline.corrector.pitch.learner.mpc.search.steps = 2
	_pipeline.corrector.pitch.learner.mpc.search.former.terms = \
			[0.2965040706820351, 0, 0, 0, 0.6913961249777034, 0, 0, 0, 0, 0.02976838098240425, 0,
			0, 0, 0, 0, 0, 0, 0, 0]
	_pipeline.corrector.pitch.learner.mpc.search.candidate.terms.resize(19)
	_pipeline.corrector.pitch.learner.mpc.search_until = 1131
	_pipeline.corrector.pitch.learner.mpc.latest.requests = \
			[-0.00016702845950911858, -0.00016950426846595206, -0.000152083817198731,
			-0.00014778276039515185, -0.00015483642824924137, -0.0001439591719601388,
			-0.00012882941792020233, -0.0001419267508598645, -0.0001330444246276664,
			-0.0001128242700121977, -0.0001366875829974914, -0.00012709200250410219,
			-0.00011235353196374501, -0.00011451078457430002, -0.00010097688138847971,
			-0.00010361898939827495, -0.0001160425957663062, -0.00011292747910552062,
			-0.00011162849836111947, -0.00010595145203829142, -9.390068507221148e-05,
			-0.00010735323437746187, 49.01361700989711, -39.582882138543496,
			-0.024959623659744065, 1.0508760273682731]
	_pipeline.corrector.pitch.learner.mpc.latest.turns = \
			[-0.0001691547354996215, -0.00016772467457937338, -0.0001626075558200367,
			-0.00015445620328977328, -0.00015208632146297926, -0.0001511911127851733,
			-0.0001420526121009891, -0.00013988437315311778, -0.00014125700090812196,
			-0.0001295753032316064, -0.00012832089063536848, -0.00012871387088881435,
			-0.0001241489125593173, -0.00012445973579565308, -0.00012003156959314621,
			-0.00011288737665681868, -0.00011063237615321759, -0.0001079555772649901,
			-0.00010670981864876413, -0.00010744043547891707, -0.00010061711030181505,
			-0.00010583258711063679, 15.996730624025174, -0.5804396051240186, -0.4138503582805193,
			0.04143892177183928]
	_pipeline.corrector.pitch.learner.mpc.latest.trust = 1.0
	_pipeline.corrector.pitch.learner.mpc.latest.power = 3.771549512599079
	_pipeline.corrector.pitch.learner.mpc.latest.size_class = 5
	_pipeline.corrector.pitch.learner.mpc.rows = 4
	_pipeline.corrector.pitch.learner.mpc.motion.pushes = \
			[0.9599719588642199, -0.02032648272456737, -40.42148551379912, 50.38158145116008]
	_pipeline.corrector.pitch.learner.mpc.motion.turns = \
			[0.04143892177183928, -0.4138503582805193, -0.5804396051240186]
	_pipeline.corrector.pitch.learner.mpc.motion.unlimited = -0.00042708868719232296
	_pipeline.corrector.pitch.learner.mpc.motion.last_turn = 0.04143892177183928
	_pipeline.corrector.pitch.learner.mpc.hold.past_stop = -3.0563497284568037
	_pipeline.corrector.pitch.learner.mpc.planner.response.resize(12)
	_pipeline.corrector.pitch.learner.mpc.planner.first.resize(12)
	_pipeline.corrector.pitch.learner.mpc.planner.second.resize(12)
	_pipeline.corrector.pitch.learner.mpc.planner.gentle.resize(12)
	_pipeline.corrector.pitch.learner.mpc.planner.equations.matrix.resize(144)
	_pipeline.corrector.pitch.learner.mpc.planner.equations.right.resize(12)
	_pipeline.corrector.pitch.learner.mpc.planner.equations.factor.resize(144)
	_pipeline.corrector.pitch.learner.mpc.planner.equations.answer.resize(12)
	_pipeline.corrector.pitch.learner.mpc.planner.motion.pushes.resize(4)
	_pipeline.corrector.pitch.learner.mpc.planner.motion.turns.resize(3)
	_pipeline.corrector.pitch.learner.mpc.ahead.pushes.resize(4)
	_pipeline.corrector.pitch.learner.mpc.ahead.turns.resize(3)
	_pipeline.corrector.rng.a = 539231624
	_pipeline.corrector.rng.b = 432919053
	_pipeline.corrector.rng.c = 3533347608
	_pipeline.corrector.rng.d = 4183668268
	_own.yaw.limited = true
	_own.yaw.eased = true
	_own.yaw.low = -180.0
	_own.yaw.high = 180.0
	_own.pitch.limited = true
	_own.pitch.eased = true
	_own.pitch.low = -89.0
	_own.pitch.high = 89.0
	_enemy.radius = 0.45
	_enemy.height = 1.75
	_target.spots.promise.resize(28)
	_target.futures.x.resize(128)
	_target.futures.y.resize(128)
	_target.futures.z.resize(128)
	_target.futures.floor_value.resize(128)
	_target.futures.weight.resize(128)
	_target.futures.away.resize(128)
	_target.futures.across.resize(128)
	_is_new_target = true
	_is_placed = true
	_predictor.layers[0].inputs = 57
	_predictor.layers[0].units = 112
	_predictor.layers[0].first_unit = 120
	_predictor.layers[1].inputs = 112
	_predictor.layers[1].units = 60
	_predictor.layers[1].first_input = 120
	_predictor.layers[1].first_unit = 57
	_predictor.layers[1].first_weight = 6496
	_predictor.layers[2].inputs = 117
	_predictor.layers[2].units = 30
	_predictor.layers[2].first_unit = 235
	_predictor.layers[2].first_weight = 13276
	_predictor.layer_count = 3
	_predictor.signals.resize(512)
	_predictor.sums.resize(128)
	_predictor.outputs.resize(30)
	_history.trail.past_x.resize(64)
	_history.trail.past_y.resize(64)
	_history.trail.facing_x.resize(64)
	_history.trail.facing_y.resize(64)
	_history.follower.neighbours.resize(16)
	_history.follower.remoteness.resize(16)
	_history.follower.moments.resize(8)
	_history.follower.seconds.resize(8)
	_history.follower.weights.resize(8)
	_trust.straight = -2.5
	_trust.routes = -0.5
	_trust.judged.x.resize(128)
	_trust.judged.y.resize(128)
	_trust.judged.z.resize(128)
	_trust.judged.floor_value.resize(128)
	_trust.judged.weight.resize(128)
	_trust.judged.away.resize(128)
	_trust.judged.across.resize(128)
	routes.x.resize(32768)
	routes.y.resize(32768)
	routes.z.resize(32768)
	routes.floor_value.resize(32768)
	routes.velocity_x.resize(32768)
	routes.velocity_y.resize(32768)
	routes.bearing.resize(32768)
	routes.later.resize(32768)
	routes.filed_before.resize(32768)
	routes.last_filed.resize(4096)


## Layer after layer: every unit's weight on one input, then on the next, and last its bias.
const WEIGHTS: PackedFloat64Array = [173,-147,150,114,-105,-112,-112,-303,400,-442,25,
	-123,20,-312,629,-11,21,-40,-274,-35,2,511,70,17,709,52,129,81,206,-30,-288,-316,702,
	-216,27,-123,4,-70,138,-152,68,26,-109,-374,-194,76,-30,34,175,-239,16,35,164,100,25,-5,
	142,10,-263,87,-424,-167,596,-41,25,-48,-179,-185,17,-199,-61,128,139,422,-281,-21,255,
	45,43,-344,-24,200,-741,-69,-207,146,-198,189,611,-188,7,507,3,-72,-152,163,-247,116,
	-407,-548,-141,21,-102,-287,-59,-131,-83,-215,177,-848,154,-163,-258,-815,-553,381,266,
	730,543,-515,121,-604,111,229,41,526,-524,899,-8,-273,-190,-261,73,-1006,479,308,222,
	-315,118,462,96,-1516,649,207,514,-558,-207,-1091,-73,504,157,762,71,-193,198,701,596,
	227,-486,89,-554,-244,67,-234,22,389,66,29,588,-65,13,-787,995,95,866,321,-56,376,353,
	-384,-4,376,-626,-288,-175,-797,-513,24,900,-66,603,-197,188,-280,40,518,-680,-16,164,72,
	-360,497,590,77,136,121,422,-268,290,295,743,-600,-114,-70,-92,-113,130,-674,-543,539,65,
	-609,-287,54,-226,-43,88,-85,-277,70,164,-63,-315,300,-249,-329,330,-51,-180,-160,-98,
	-79,239,146,-152,-201,261,143,8,-17,323,251,-120,172,-25,-143,87,53,110,-85,152,-7,107,
	-243,-125,148,-55,-122,-15,161,161,-213,-51,139,214,6,-210,181,231,58,-58,83,-148,179,
	177,100,-60,66,-140,163,-191,-156,-171,288,-225,156,-149,216,-43,14,22,-413,-34,-174,82,
	39,31,225,172,-235,161,-74,-255,-31,-80,153,209,210,-390,-309,-7,21,70,198,-173,190,-229,
	-187,-137,337,-74,-253,79,515,73,-147,-89,51,220,213,132,-28,38,65,72,308,159,-132,59,
	-80,-385,10,19,-160,6,-49,-63,-46,306,105,426,-223,287,-68,178,150,137,-174,-116,139,-78,
	-277,96,-422,41,-94,-69,66,166,224,48,6,-290,-73,57,167,-298,-229,-64,110,-13,65,119,-77,
	170,339,-25,-119,-600,171,189,69,414,191,-352,327,249,7,-168,-228,106,107,-36,-363,185,
	-34,115,-42,14,-213,-111,224,368,-386,-55,-29,231,-79,-142,20,388,-150,-221,-51,21,234,
	-228,-315,-122,-109,-203,195,290,-551,288,103,-447,-122,37,-193,60,-39,-68,-165,-239,-40,
	-22,-531,152,163,172,206,-321,-90,96,-170,-79,-57,121,-103,276,-96,-207,174,-146,-18,118,
	-123,36,-5,-348,-194,-74,331,-293,84,-8,77,99,464,23,-111,289,86,124,-79,50,-110,-58,268,
	50,-186,-188,-1,140,28,139,-101,260,136,-329,47,135,36,349,262,-143,221,51,217,149,-20,
	144,-28,265,72,-373,-109,46,266,-73,-30,28,-2,-75,209,-687,-146,-230,243,30,84,14,21,319,
	487,-139,277,-276,186,377,222,-81,93,98,302,-206,496,424,119,189,-41,180,9,177,38,30,
	-116,146,-127,-76,-145,-272,40,304,33,199,64,-101,35,113,-373,-80,-48,-33,-89,242,181,
	451,-71,170,-73,49,469,-274,-74,19,-543,599,101,103,-648,-26,-134,62,61,-714,-113,38,177,
	59,-424,123,-277,-117,283,-838,161,209,-52,52,-61,16,-31,1508,305,26,-337,898,-451,217,
	540,-678,7,-191,375,-275,4,-331,610,-310,148,-48,-52,-265,-207,62,-23,-13,423,558,-190,
	-331,15,133,47,-90,216,-24,116,399,-104,35,3,-355,487,-597,-69,819,98,80,-453,12,-187,11,
	-37,-5,-60,-117,131,-24,110,110,203,455,31,151,173,130,22,-73,-131,-359,168,-475,-46,-78,
	-3,820,153,-176,220,-58,22,77,-100,88,-171,-247,-535,-94,192,-600,368,137,325,-216,242,
	-43,-73,108,38,201,364,19,238,-66,-79,591,-39,322,388,441,-53,-200,-191,-195,-413,750,
	-386,-245,-30,19,246,-244,69,129,283,75,232,-35,-237,-136,-3,-113,128,162,46,-190,-3,55,
	-290,-166,125,-14,-463,241,141,-155,209,156,55,68,147,-215,96,-757,-7,-5,-98,228,185,
	-366,-47,131,121,210,-147,148,161,-123,222,-127,-18,-132,120,-7,20,168,110,-299,-197,6,
	-220,150,118,103,-189,31,-141,47,-66,-38,-100,-49,-313,-144,166,-9,-19,-19,3,157,10,183,
	131,8,-140,23,-248,29,186,-17,21,-95,83,6,92,-101,-146,-54,-33,100,170,124,-95,-89,195,
	-169,57,-192,193,-71,-23,-76,16,-159,115,54,-10,171,-123,-109,54,-32,-240,59,94,22,157,
	153,139,92,-47,128,85,152,4,94,158,51,38,56,80,-38,46,-71,-209,-66,93,-34,-79,-109,-40,4,
	-168,28,-62,-102,-64,-166,-14,-25,411,49,37,-48,109,24,46,-55,16,11,-23,11,277,11,5,-132,
	-30,33,-100,2,52,-42,44,12,-63,-95,-37,-42,-9,-56,-28,59,17,-36,-2,64,68,14,-18,1,-35,
	-171,-60,-38,-154,-58,145,-129,122,51,9,-65,15,18,52,-97,-20,31,18,5,26,-25,-85,34,63,
	-38,-23,161,-37,-9,-5,6,-74,47,47,45,9,9,2,30,-109,-35,-23,17,-16,101,4,32,36,-29,134,41,
	57,67,24,-59,139,17,27,22,98,-40,27,18,81,166,308,-73,-88,262,882,168,799,21,24,2,-184,
	-38,104,-82,-104,-76,99,-29,110,13,139,-20,48,101,-387,-33,-13,81,-68,363,-137,-182,-30,
	2,1,18,214,-129,-162,87,-4,9,3,-100,-33,-14,-161,-125,98,-43,80,247,198,40,-145,142,50,
	-157,49,50,-14,-18,-170,44,-43,-27,-173,132,51,320,62,31,-123,271,-11,-239,-31,470,-21,
	-107,-58,128,135,107,71,172,528,318,-113,-7,33,102,176,254,119,74,-253,-218,332,105,-148,
	-11,-323,-326,-100,-70,105,-29,-228,6,-258,81,-4,248,13,205,177,-20,483,-125,121,110,-36,
	104,-31,18,69,-65,-235,-34,163,6,-54,84,-207,-46,-115,1,-28,-138,-25,-103,-144,-42,30,8,
	-63,247,42,104,-123,-148,-68,-72,-36,-126,-144,-41,38,-119,40,-98,-83,-115,134,-93,-26,
	-31,21,146,98,86,-57,-129,15,-52,71,-127,-22,-77,-121,-67,-37,-14,92,219,28,205,-128,-78,
	64,17,-24,99,136,-36,50,-121,154,-0,14,9,76,72,-15,-27,112,23,-66,18,114,-52,103,-13,-80,
	29,52,-24,-25,-120,-109,104,-82,-261,-396,-157,-14,52,56,-47,785,287,213,-432,-48,-290,
	134,497,20,234,-57,205,303,445,-44,388,-269,-173,35,260,33,-169,35,470,-52,253,-136,35,
	104,-520,115,221,765,-177,39,95,-107,267,76,61,143,-105,-41,53,95,-152,-89,16,-5,-103,19,
	445,281,-296,5,-541,-10,-272,-72,-422,35,67,371,63,123,113,137,-334,-131,-242,192,146,
	192,-147,-269,-14,168,46,21,278,-285,47,-217,-91,-308,-235,-286,-152,-242,-247,140,1,
	-621,27,234,-226,-125,238,20,29,147,171,86,126,205,101,-46,-89,-28,404,-84,403,230,83,65,
	552,-331,-25,35,-71,186,58,-462,-318,-649,553,138,276,-37,371,-316,126,248,294,-207,-229,
	-434,-336,-334,-2,9,-407,337,49,47,-59,-62,-299,-366,-83,-58,617,-293,-294,316,473,212,
	-170,-479,-3,-15,78,194,381,197,38,-226,-578,-74,-266,-12,-778,-428,304,-53,-203,150,-91,
	343,-9,246,-394,-430,-387,229,128,-219,-86,169,-2,693,385,57,-427,-36,-175,-173,359,-73,
	225,45,187,-337,265,-235,-143,-293,-201,286,-210,240,133,104,-282,400,206,-288,-296,86,
	-217,591,74,66,-121,90,-625,-39,12,176,381,947,-284,330,385,-270,-311,-44,-130,54,690,
	-213,289,-74,-378,-185,413,-224,83,302,-408,17,72,-158,-77,159,115,-587,93,-71,242,-314,
	-519,-169,723,95,-63,-50,-9,381,-169,46,-134,308,-321,-102,151,-78,424,95,-23,-144,-58,
	677,-301,-194,198,-419,-397,47,-280,-240,-116,386,-53,-491,320,-183,-95,-377,-52,12,-118,
	109,-180,595,-25,-45,222,117,658,176,989,95,151,-231,508,-74,349,-321,197,-259,-172,448,
	75,73,84,194,867,-99,-51,-65,277,23,218,177,-87,306,-27,59,-23,621,299,577,-380,-63,-414,
	-249,-436,174,299,34,835,101,6,-17,-506,209,237,197,33,-109,-87,69,-8,-5,53,178,99,259,
	-49,198,353,-411,-280,257,429,335,261,381,-91,345,-325,-70,-240,-241,-188,-303,-221,-16,
	191,-86,23,-69,70,678,-261,-171,146,-326,-21,-187,-141,-46,6,125,65,-28,-208,174,-460,8,
	-59,54,432,402,136,439,23,-186,96,-19,361,64,1025,161,-86,-263,413,-66,-172,58,-109,-94,
	-228,82,198,-343,-247,496,453,-106,-111,169,-24,124,118,-22,-169,-188,-472,-403,146,-108,
	126,538,-449,135,44,-246,-378,-118,74,-11,119,-9,394,-46,-302,482,-6,-68,-227,-295,-531,
	99,229,-177,-371,181,-13,-379,648,535,306,-279,-247,98,745,114,-251,166,-220,199,-420,
	-232,10,7,-225,-2,418,-236,108,-189,170,-273,-336,698,-324,-402,74,82,-258,480,-251,-150,
	-268,-102,147,-45,-452,-46,-147,167,-96,230,538,527,159,637,-30,-319,148,113,359,-70,
	1073,410,2,-334,336,-414,-25,43,-121,-191,-256,-79,248,230,-218,-348,152,-93,132,-18,60,
	-153,-100,-71,-73,-50,-80,-9,108,44,-74,-51,-26,91,9,31,26,-1,53,80,-33,40,34,10,-7,9,69,
	147,-16,-22,-60,3,-46,16,-76,34,16,-7,71,78,-28,-92,65,119,-12,-15,-19,23,-46,-34,36,-24,
	-95,-62,-9,-75,25,-71,-62,75,18,-2,-92,15,41,-53,72,29,-18,-129,-70,4,-62,-89,-74,27,57,
	-31,-16,67,-110,-28,-33,-84,24,66,100,-41,-95,-69,-9,44,-40,-39,32,35,-25,-12,-41,-14,66,
	-59,33,71,-63,63,-28,-30,-117,-81,107,377,82,-322,290,198,-915,61,163,28,-148,-78,-28,
	-451,113,198,-537,-87,-34,53,-420,100,367,-677,169,673,300,-410,45,-206,-17,-903,81,206,
	-123,-211,-1,-159,-542,-531,-185,-341,190,-358,157,-124,-77,-178,-148,120,71,-74,-95,
	-507,291,534,448,-305,-219,163,71,499,39,-1091,-361,-157,140,110,48,510,-235,-27,-289,
	244,428,438,187,-285,362,-547,-332,-20,19,-333,-374,19,-277,312,455,-240,30,-832,506,284,
	297,-361,415,-79,98,-19,425,-449,106,24,358,-9,178,53,49,20,-2,573,-331,147,-220,32,-104,
	320,112,17,-59,355,262,-444,541,-143,202,-187,115,-94,461,-60,-261,-66,-84,-173,31,-8,
	132,533,-586,-56,-264,-128,122,256,389,-234,21,-466,-59,-21,-243,267,-340,73,203,310,
	-438,119,-6,49,-63,-34,-361,291,-161,88,-92,-336,-331,-247,7,-64,19,10,200,-28,-157,274,
	-162,41,-365,346,161,124,136,203,-123,-371,116,266,101,282,-25,147,-1,-756,193,-75,-51,
	-166,341,66,333,273,-37,-241,56,-129,-241,-321,-430,-150,-84,115,-334,417,-352,-224,-197,
	291,151,-126,139,564,-5,-394,-20,15,-723,189,25,-153,-158,-441,15,-342,409,143,-391,117,
	10,-166,-65,-223,-46,-337,160,365,-90,-256,394,-198,-198,-732,74,26,-397,20,-15,-339,-82,
	-189,-4,-343,288,-37,-121,-70,-104,-167,-37,395,76,-188,75,-383,382,132,144,-265,231,-81,
	-167,467,30,-910,-184,178,-191,105,143,182,325,-189,-335,260,-38,283,305,-108,410,-162,
	-360,78,-245,-253,-314,293,-136,109,267,-102,11,-399,505,380,477,-372,272,-83,25,-304,
	286,-251,-87,96,25,329,198,373,203,-31,-367,384,-398,308,69,222,163,-148,259,87,-20,132,
	-167,-331,437,-58,-29,-106,34,-242,453,-109,-12,-132,267,-32,177,-26,272,462,-592,-148,
	-170,-243,35,117,300,-301,-56,-247,16,-14,-50,196,60,76,94,326,-282,-138,254,-202,40,
	-220,74,48,20,-122,-143,-59,-49,-77,-83,41,154,-106,142,-214,-388,395,-140,189,-256,-81,
	229,231,-234,7,156,-358,45,-176,93,385,-116,-155,353,-499,149,-14,-151,106,-59,60,348,
	-87,-174,-64,46,-254,-327,-158,-127,132,221,89,-83,188,-236,50,-63,177,502,-14,-45,20,-6,
	22,6,2,-337,173,-91,-159,153,91,76,-644,63,-329,-368,-185,227,-150,-74,-242,284,-176,121,
	166,-161,-270,-42,202,39,-210,60,-405,-132,121,127,-174,-71,-19,-99,-98,121,122,134,307,
	140,236,-53,143,-131,150,67,-125,-126,-127,49,-1,-117,-409,69,387,-289,-190,99,-227,-159,
	103,58,-53,31,-138,175,-107,-115,10,178,27,-83,-134,-166,-64,18,272,194,-36,-106,-96,-18,
	-8,2,-255,84,90,335,-57,-29,-178,-45,-89,-3,-263,-313,-345,23,261,270,273,-172,-83,-463,
	-60,115,56,132,-390,-51,179,-72,-227,-12,59,109,269,161,4,-104,-28,104,-328,178,77,-105,
	19,715,-24,-123,-110,-32,-155,110,75,207,139,287,163,-61,227,257,41,-192,-22,-121,84,218,
	-233,110,-166,-206,-56,-152,131,25,-259,-186,-9,-48,-59,-170,-13,-266,-116,-291,-157,
	-310,-96,-261,91,-453,-193,-88,-112,145,-17,141,73,-59,-20,-176,-12,-217,-53,-266,78,-89,
	75,1,-257,114,-82,-246,260,183,21,-79,-49,-46,78,119,251,92,30,27,127,-101,85,219,-225,
	159,175,-216,223,767,152,104,-44,-8,100,-74,55,-92,16,-200,-372,86,61,-263,-658,279,-172,
	-177,-95,6,-217,195,-58,347,246,77,-160,-116,-195,197,57,239,-447,186,-60,-176,205,27,
	-31,-67,-77,1,-193,252,-69,110,356,209,262,354,31,131,-9,-192,-182,-289,-202,166,202,97,
	-364,89,434,18,-179,-8,61,-26,-34,322,-237,293,-22,196,243,-207,-374,-28,81,133,220,140,
	10,-90,297,56,180,8,-201,-221,25,-1,76,88,67,45,269,159,-158,-120,-8,243,-210,-229,-81,
	25,88,156,199,-395,-89,-189,-249,123,-68,-70,12,174,24,-190,-31,-7,-189,160,274,-228,
	-147,-148,1,95,-185,112,75,204,95,506,64,199,100,-174,138,-18,-118,35,343,-168,10,202,44,
	251,17,-133,-37,-55,193,166,136,96,-7,-109,50,-29,85,120,-195,-129,-82,-156,78,23,8,-150,
	-264,-252,-123,-255,-35,66,113,-59,135,-174,42,44,213,-44,-50,-21,199,-140,8,-217,110,
	-154,240,-211,-20,131,-75,-125,168,-147,84,133,150,-56,-240,103,245,-92,-174,288,35,85,
	-270,-139,-20,123,70,18,-180,-115,-27,766,171,-60,76,140,107,-190,-7,226,-166,-127,-41,
	73,133,-12,-544,136,48,57,-96,72,-122,-0,112,-86,15,229,120,-94,70,183,6,207,-244,244,
	-316,61,-48,13,0,34,-2,-201,121,21,90,124,197,-200,126,103,82,-248,-237,-158,-116,97,-75,
	216,341,-83,-124,-50,359,-220,90,66,-53,-81,-136,83,212,103,230,57,24,55,-183,105,84,
	-160,68,49,-282,26,286,110,-32,43,-156,-176,-134,-174,-211,48,-188,70,149,142,117,58,
	-152,-59,79,-56,312,72,-136,-38,169,-256,140,-17,-244,359,-38,12,-177,53,-10,66,-97,-226,
	32,117,-38,-288,11,-40,-118,62,279,-119,-136,319,40,71,-13,66,89,-282,-150,-8,-23,-120,
	128,-52,-95,-196,-181,-234,-191,-87,119,209,-13,204,86,-380,173,120,-39,30,21,51,-161,
	-75,-112,-129,34,-189,-206,229,33,-186,55,64,-113,-328,52,322,213,-261,-147,-108,6,-56,
	-66,82,-104,121,48,-289,-209,-163,-10,114,16,194,87,-323,-208,117,-121,86,32,-147,-82,64,
	-84,-216,103,61,-114,3,55,-70,188,-147,-271,-76,64,8,3,221,18,157,31,106,-82,164,-31,243,
	-236,-214,-104,163,15,-110,-409,39,-50,169,-48,296,73,196,-24,105,241,-126,-213,-9,126,
	16,76,64,-161,57,-256,32,-41,59,-125,-104,-89,11,99,-13,297,111,-144,-22,266,192,-258,
	-659,170,59,-360,61,275,111,109,164,-126,-201,480,-193,46,-80,-65,-104,317,-163,332,126,
	165,-39,-165,-26,-212,135,-50,36,-102,-237,-121,150,176,113,-140,-120,140,188,-48,-154,
	227,-134,-222,-0,98,213,39,99,146,-65,-137,160,437,2,-177,256,-143,-141,4,-2,-95,141,86,
	-133,-2,22,-192,-98,-213,-150,28,71,80,-294,273,18,76,14,24,132,17,295,-117,-152,-121,0,
	68,-195,173,-29,54,-125,119,-171,3,104,94,-173,95,-59,143,46,39,226,199,-0,76,90,-138,
	-24,-37,-67,-263,-22,193,172,-64,-117,-119,-200,-184,-138,111,157,-152,53,-44,214,9,-48,
	32,-169,129,7,100,-82,84,-23,-234,-25,219,-31,86,156,-183,-54,290,-68,52,84,134,-103,54,
	45,66,-27,174,-188,71,54,12,-61,-79,-11,-103,38,-158,30,-50,143,-90,-22,-85,-38,156,518,
	-204,-24,48,55,-211,-7,-314,6,-36,77,-205,-115,169,-5,109,27,51,383,224,-46,1,-106,84,
	-20,-73,62,50,88,46,-182,207,9,-61,-83,133,-134,-23,202,26,-332,251,-13,70,34,30,86,-256,
	-737,-135,123,-134,-122,75,-86,167,-0,72,-119,378,138,164,-101,41,104,-85,20,271,-93,176,
	68,150,-27,-133,3,138,218,162,-100,-91,157,131,154,-59,-150,214,-36,51,-93,-88,113,-137,
	-103,-177,20,190,-151,-2,-371,-54,146,126,-39,112,74,-74,-215,21,221,33,129,-98,-285,-22,
	40,-144,80,-172,-139,-38,57,-90,-11,-53,42,152,154,-61,56,225,12,-136,-9,56,211,-33,-134,
	56,37,158,-28,130,63,63,69,-68,-377,142,-19,-7,-201,25,90,-71,-154,178,45,208,-25,13,102,
	50,55,-32,130,-44,61,-214,-105,-4,50,-141,-7,-110,-40,23,222,221,26,-314,1,-47,-145,-132,
	-75,-36,1,-225,2,127,-203,86,-191,-135,194,98,-250,-109,-54,-178,6,-140,-148,-22,36,-44,
	-160,-51,63,143,74,29,26,237,-33,44,-57,-24,-39,-121,-98,-70,-170,29,411,-110,-49,-58,95,
	-308,-40,-433,41,18,-103,-52,-225,-57,114,-324,131,162,169,-128,-47,223,107,50,117,176,
	65,-152,-29,138,1,-137,49,77,4,-22,-161,-117,185,-146,-393,174,232,-149,93,-156,-48,-119,
	-232,189,-13,137,-299,152,178,56,-99,50,-117,519,-34,90,-205,75,36,-113,-117,314,-145,
	-89,-118,56,2,-80,-182,-63,-126,12,-256,32,-62,386,-121,-99,-28,141,93,-44,-70,-52,-114,
	-221,-20,220,-88,149,-50,-22,-306,79,342,488,113,-76,-48,199,118,-199,284,-166,-130,213,
	-76,115,-168,-149,-161,-290,-138,55,-204,178,-88,170,-102,195,54,74,14,156,44,-232,-33,
	64,23,20,-170,70,-47,56,-101,-66,131,-81,-202,-81,-351,25,122,103,-232,-19,55,-153,-197,
	208,24,23,-115,-38,-12,-59,70,197,117,97,72,85,-35,204,125,-119,-84,-55,-41,38,48,99,-22,
	-80,108,48,121,81,-102,-72,58,188,-80,-45,15,-153,-88,45,109,-53,57,-8,-25,-51,-80,42,
	137,240,91,184,3,-202,-29,223,69,-3,27,-31,103,87,-85,-77,-112,-251,6,62,-17,-35,369,
	-257,33,-60,60,-47,329,-391,-82,66,-49,-46,148,-83,54,-5,-117,-191,302,-40,170,126,233,
	-196,62,-104,-35,127,-37,-3,88,166,197,27,42,201,38,-6,97,-101,-610,-18,-97,-80,-82,-117,
	176,-222,411,-82,-31,103,25,225,55,-51,-37,101,62,549,102,343,-120,7,176,-57,-96,132,-75,
	148,16,111,-47,209,-72,140,113,38,-115,13,-4,206,-14,116,80,309,-117,-109,160,-86,-107,
	-180,-80,-44,-213,180,159,82,-549,-148,408,236,-76,-119,-109,105,-43,86,-221,80,-33,-142,
	-235,-52,-98,-76,87,-111,-20,114,-14,154,-15,-6,17,28,160,-36,-111,49,301,52,-7,-241,144,
	-39,240,47,8,9,95,-129,-135,165,75,73,-311,-101,-137,-46,-143,-92,383,38,-127,-55,-41,
	-138,-21,-23,-154,4,113,-231,107,-13,-24,63,81,-212,-205,-236,86,-92,203,40,52,77,-14,
	-161,-20,125,-30,-113,-53,57,-9,88,-264,124,142,171,-39,41,-176,162,-148,-15,-22,-43,
	-139,32,-193,175,-31,-116,-2,76,198,2,152,-29,-30,-106,-75,88,-111,163,-15,-244,-246,-31,
	-139,-75,110,92,57,32,-28,96,357,-271,-193,-205,-178,164,289,129,22,53,65,-135,-90,-26,
	321,143,-80,127,57,155,124,-180,164,72,44,165,78,182,67,191,-28,104,38,209,-666,-8,-21,
	-170,33,-253,112,-203,642,-24,-129,103,-40,108,14,-59,51,-116,81,369,-106,133,-57,-207,
	-259,-196,114,287,-75,82,82,104,91,67,6,279,-2,-13,-38,32,178,278,49,113,203,433,-112,
	154,15,46,129,-8,-87,88,-130,-75,-128,24,-91,41,-12,165,-53,33,-35,159,74,-159,-320,-9,6,
	129,-193,-99,-150,-41,80,32,-26,-94,189,-116,-45,167,-194,-17,-21,-35,-43,149,164,-131,
	-179,79,92,-5,205,60,61,-7,-51,-189,-97,-100,-74,-106,-306,-27,-11,-42,42,-20,337,-20,
	-69,-43,7,-100,78,-80,-133,148,49,154,-71,-15,118,85,23,-319,94,-25,-28,-44,-3,-48,-132,
	36,55,-45,-62,51,-128,-102,-1,115,-71,515,90,-112,-68,65,341,108,-127,34,-218,-91,84,58,
	-54,-3,-47,78,-75,-102,102,-8,-111,-143,-17,187,-115,30,54,-7,148,-113,-47,170,41,-88,99,
	-95,72,-36,-27,90,68,251,298,-26,-258,-183,-21,229,321,-54,127,371,-136,157,-268,56,132,
	256,-62,5,170,-54,-24,77,1,226,42,69,-46,-70,-224,76,-34,51,-44,184,-290,-65,181,39,24,
	174,110,245,645,-111,20,2,15,-26,84,-88,-181,47,-13,-56,-157,-7,45,70,-261,-6,-261,253,
	62,-142,-126,-79,-120,263,-152,281,-33,-55,115,-89,-88,195,174,-49,46,66,59,-41,14,-47,
	52,111,36,166,-134,-186,107,-7,53,200,113,-6,37,-97,-70,314,3,-150,-188,71,73,-150,-18,
	-38,-54,38,-50,-37,192,-131,23,-36,110,-37,-47,-190,-77,-43,-48,84,-18,104,114,-80,-63,4,
	-19,82,-65,31,36,-91,-0,-46,89,-27,-305,-63,141,-58,-96,-86,178,124,50,69,36,-206,-73,
	-113,-271,-28,-93,22,98,-115,89,209,-79,45,3,54,-139,24,44,61,-290,89,26,-155,98,-85,19,
	-78,-13,39,-93,293,99,-114,-106,102,-41,-182,-48,107,22,-28,104,-204,115,-107,12,113,-80,
	-181,80,-111,-25,136,35,67,-126,-54,13,-216,-68,63,-102,76,-35,-46,-26,-43,-138,-119,27,
	-14,-98,259,-55,-44,-48,-161,42,287,243,14,219,-64,260,-286,-395,15,-33,71,-135,110,-52,
	2,154,60,232,-14,-78,94,-47,-87,-289,98,84,11,48,107,75,207,-43,-161,93,141,-14,-117,62,
	-6,-27,238,-32,-8,73,-25,-102,-17,-32,-181,-142,-16,1,-8,-64,-117,-201,-454,134,-44,67,
	-170,-35,227,152,-66,55,18,165,93,32,321,26,-58,48,-31,4,-15,57,155,31,246,179,-31,22,59,
	-31,-30,287,352,-8,167,42,-33,96,159,60,-279,-11,58,-100,-61,399,-20,-107,73,-26,82,-43,
	-107,260,-33,134,49,-38,49,-119,-106,-30,34,-192,-15,228,-11,-117,103,-12,-2,6,-17,35,
	-148,-42,112,85,29,323,78,-62,-62,-111,-115,7,112,66,-35,-86,3,-28,145,-143,-173,27,136,
	-41,-93,52,67,74,90,41,172,83,74,-0,79,-287,-79,-10,-2,-19,57,-132,34,109,-34,-105,246,
	94,-134,344,75,-47,-101,48,-87,122,-7,34,-40,-160,-81,43,-173,-25,20,-101,141,-95,-62,-3,
	-37,-41,21,42,156,-61,116,-23,-50,144,-50,-117,76,-173,-164,-47,-63,-32,318,181,13,39,
	-49,80,228,-341,162,136,-303,47,127,-64,103,-90,-20,-162,80,-53,-231,24,109,251,-58,68,
	56,57,-25,32,99,82,-26,300,201,221,-161,-125,-118,86,-37,62,88,214,91,-59,326,-203,70,83,
	-52,51,199,-11,-148,-80,50,42,-24,218,117,50,-337,40,80,-69,-73,-180,20,152,-196,85,182,
	76,-12,183,374,-60,-8,173,-156,278,-11,53,52,198,322,231,-101,266,-18,31,22,107,552,-99,
	430,73,41,-3,239,50,-158,22,-40,113,51,226,40,-69,24,48,93,-19,-51,-66,-55,-60,-53,122,
	245,17,76,-65,68,72,-3,40,43,-71,-124,79,5,18,66,-146,114,-94,-16,-53,-33,318,-68,1,-17,
	59,-39,8,15,35,25,-12,-93,24,27,-43,-159,-49,-65,-23,149,-24,9,87,-35,-112,-19,-124,14,
	-8,-105,-169,6,-44,-121,-37,-7,-1,81,107,10,114,184,-10,188,-86,15,63,-76,109,2,-52,38,
	-102,43,104,-53,-6,-25,81,3,-167,-63,3,149,-69,30,5,21,-21,-92,9,40,-35,-119,-186,74,
	-106,-200,-100,-176,73,-106,263,-534,435,-368,52,146,61,87,-353,-87,-79,-502,-226,282,
	-56,208,-94,-96,-94,180,-51,317,-166,-35,-104,202,-148,95,19,-112,137,-66,107,416,328,
	-200,42,132,457,-519,-118,506,26,237,187,102,161,11,-35,77,-353,-693,242,324,-101,-141,
	-249,-90,121,59,-325,87,-47,84,88,-338,309,-414,18,-26,-267,265,67,80,-248,-40,716,50,39,
	-178,-37,124,-145,-273,-105,-266,93,188,-99,-241,-926,11,86,359,-7,-135,689,534,260,-4,
	318,-423,336,22,-263,111,54,-60,324,826,52,-55,74,116,894,387,144,192,-93,286,262,-89,
	918,-244,36,222,361,132,-262,425,-247,-933,275,263,1034,-112,-303,-4,-317,-124,649,197,
	-205,248,50,480,-328,172,158,225,-252,-50,106,-319,271,427,-137,-428,242,348,-36,-21,
	-108,6,53,469,388,-78,-223,500,233,-202,155,97,-693,30,-171,407,-416,345,-220,-320,-269,
	-328,-330,141,-314,-121,11,368,-21,-153,-225,-722,-393,371,-84,869,-32,144,-724,-228,
	-218,50,-11,-338,-267,377,144,-156,-345,-165,183,-243,107,61,89,-722,186,122,72,96,140,
	-286,209,392,166,-22,-194,-31,-37,292,-154,121,104,145,296,-297,325,27,-28,-268,-297,-29,
	-203,78,565,251,138,-117,-204,-302,105,4,-310,113,99,-55,-76,96,-287,-72,181,254,388,67,
	-329,89,121,410,-245,-232,-103,-175,-68,490,-347,317,18,342,-361,-134,-47,210,128,-204,
	547,51,-212,153,-359,734,145,239,-146,-109,-431,-100,445,-486,-299,129,-360,843,23,-421,
	-347,194,110,421,-389,13,-240,58,301,-230,56,-212,276,-187,-112,246,45,-91,-32,-106,260,
	-180,-201,-176,-236,11,-262,275,420,-101,-35,272,68,426,197,-260,115,556,-37,-44,490,255,
	111,-145,189,-136,-146,-334,160,84,604,122,-261,-197,-245,319,-187,202,-442,-425,16,415,
	-338,165,263,-500,-479,36,201,255,-156,-81,229,609,-473,-556,7,28,-115,-170,173,191,-128,
	-24,105,68,362,-210,255,-282,-305,84,-551,-62,182,-270,485,402,153,-402,-65,-37,-93,-86,
	-352,252,374,56,159,-98,188,-263,-0,-417,413,225,-252,484,-472,133,370,69,306,118,-187,
	-555,-45,200,-346,-265,-137,-208,-407,-260,461,-83,-462,290,334,-867,656,-44,-689,112,
	123,-437,-59,-408,126,-183,-502,116,-561,-111,102,561,-596,438,-15,-736,83,529,-287,-325,
	176,-175,-176,-168,-309,662,127,-348,-96,-33,-1855,-19,-571,194,226,-570,64,-568,230,
	-659,-104,-265,-278,243,289,257,959,1067,1630,-720,-83,529,-138,-299,33,-625,-1975,-286,
	886,783,-861,952,-695,-268,158,41,538,803,280,109,286,-1029,-261,185,416,-512,-514,172,
	117,123,682,-481,-787,-841,681,93,-56,-650,265,-209,168,-401,-120,-16,223,-150,700,-515,
	858,102,-305,198,122,1721,-660,74,32,-223,75,131,258,21,358,151,187,-72,391,-25,-210,-94,
	334,-160,115,15,-350,-200,-677,111,261,26,1289,301,-231,-58,-328,-402,232,-134,87,-359,
	-163,-830,91,-217,-460,-253,-275,-234,130,214,-170,155,80,-157,-57,-5,-153,3,-135,-176,
	498,-248,-239,107,227,41,-44,115,402,-277,546,-495,-867,-194,-173,716,-301,13,440,-251,
	161,-80,564,521,-282,387,66,-22,-46,-326,166,60,-204,-1260,120,-161,165,-94,343,-441,39,
	-620,-146,-71,14,254,3,-109,-1208,740,-680,-44,245,663,-278,21,140,229,16,-219,188,-26,
	-177,-26,235,-114,168,75,153,178,-104,-174,274,-236,240,-190,-161,45,73,199,-361,-178,18,
	-205,-13,-170,100,-147,-132,-18,302,-1,-130,201,-200,-148,201,114,-140,-129,247,41,389,
	152,-194,158,-183,-168,-183,134,31,110,-167,-26,148,-19,58,318,-248,28,-118,165,346,-49,
	-368,-29,-184,-24,-147,396,61,-101,159,-59,-417,-9,-59,23,-46,-45,-108,115,-7,-303,-103,
	51,263,125,-230,-90,-614,-142,124,-216,-64,-277,-69,1,-247,294,-109,-80,-92,79,115,45,
	-326,-88,-57,-117,26,1182,317,-382,-180,438,117,138,-1118,34,89,239,238,-153,109,-965,
	-1252,-211,192,-181,-71,63,-984,99,-466,-212,12,-52,-195,23,152,-534,-108,31,137,-247,
	-168,180,-164,54,34,259,-268,-56,112,260,25,397,-65,-253,-585,470,207,276,-168,80,-220,
	-7,156,-157,106,225,-211,-448,130,37,-149,-64,213,65,-246,-135,-109,350,192,-270,-16,
	-382,-87,83,-104,50,-134,73,-8,-194,96,-389,-14,-544,680,122,-215,-81,-40,51,76,-234,-87,
	-192,-621,-48,70,134,-74,251,-300,200,-59,-4,-100,138,209,108,45,53,-23,-100,260,-130,
	258,-92,-274,-128,-266,-196,12,-160,-48,-69,174,-145,-125,226,98,-72,250,-74,103,112,70,
	-148,138,224,323,-73,-0,-84,152,-299,152,-58,210,-102,115,319,400,-164,-223,57,142,159,
	-73,-154,15,76,40,-25,-36,-65,-25,-102,-255,-139,-41,104,259,31,-169,191,49,264,-316,-60,
	183,-146,159,-100,-424,-268,302,-192,-279,-94,56,53,101,-354,12,12,164,-14,-52,-3,-360,
	-212,224,197,31,-24,-88,133,-428,138,24,34,38,168,189,-194,-161,-138,119,123,245,710,286,
	114,-208,10,183,145,-1333,-203,-8,-7,280,-43,142,-842,-1166,-44,225,19,-67,-61,-679,77,
	-266,126,-188,-42,-88,-99,79,-458,-108,-282,241,44,-215,-200,-63,-185,5,62,101,-375,198,
	-263,89,484,24,-176,-389,293,114,-85,-59,-114,113,54,294,-9,22,-13,-214,-69,26,-34,146,
	188,294,204,-16,-282,87,1,29,-145,9,-75,29,97,-10,-5,-271,81,-152,20,-118,171,199,-418,
	352,-277,-373,176,-96,-98,82,-83,148,-117,-606,297,-19,-79,32,243,-75,233,95,-131,-171,
	-163,108,-111,174,26,182,98,288,-151,-117,-198,-230,27,124,81,254,-214,282,-219,42,-198,
	305,-36,-267,-332,113,-57,62,154,130,-134,108,-31,188,134,-89,182,105,-324,-36,291,203,
	78,216,136,227,-84,200,69,-155,-3,-311,-229,-18,-75,23,-70,-63,219,62,250,-305,-24,-141,
	216,136,122,-5,90,-281,240,-155,290,239,-46,96,-53,-406,-132,24,-216,-306,220,-273,426,9,
	5,-143,40,-30,243,-8,178,-646,33,-38,244,100,-81,-220,-15,-394,-24,-25,15,-189,215,99,
	-279,-100,-142,-94,103,-63,408,94,145,-175,298,91,399,-1086,-57,-207,33,91,-203,66,-1025,
	-982,-129,-40,79,-3,77,-825,-81,-365,-175,-137,-42,-81,-11,-296,-262,214,-259,-171,-102,
	-85,-169,-134,38,-96,274,-113,-43,55,-198,102,393,174,-145,-37,33,-135,87,-219,-133,-60,
	109,-18,-318,-181,95,69,-117,-249,158,-193,207,125,200,-58,-371,-61,-54,211,55,7,59,-239,
	-345,192,-278,-285,-101,8,117,69,-89,125,-246,-12,145,-315,-74,26,6,-189,182,233,10,-563,
	28,-38,99,-135,-116,-224,501,121,-203,-115,-213,296,-84,225,-387,-190,-293,-53,-84,200,
	129,-29,256,26,-67,-61,-112,45,-81,24,-133,-128,128,-172,-160,-26,-253,-16,48,-137,26,
	203,-30,255,1,11,4,-160,-150,205,305,-229,-114,164,269,271,-62,-98,-94,184,291,-374,-148,
	103,-55,-229,-152,42,-124,-124,181,-298,-101,-41,25,-21,-9,-325,-165,-162,-39,-285,21,
	-64,-7,-81,136,-277,20,11,26,-277,254,-40,320,-156,-300,-367,-55,-277,24,-308,-255,-675,
	83,125,-108,123,-358,18,-261,-233,193,-64,242,114,-66,-12,-188,172,56,-71,-38,-120,226,
	49,151,8,-293,-165,65,-511,111,15,-146,139,160,-138,-610,-793,266,-93,69,123,197,-430,54,
	-175,13,18,-47,71,327,13,392,65,23,-108,114,153,-348,208,-16,-90,98,-30,-44,215,-212,61,
	295,-109,-203,-149,121,-47,156,-189,212,55,-202,-162,20,88,132,-116,-10,116,31,-4,151,
	126,-183,-128,-38,39,53,-55,454,-19,-62,-84,4,164,101,-163,-141,-131,343,-9,63,-217,-170,
	108,-121,-304,-84,199,-16,52,189,-283,-16,-275,-50,-91,62,46,-188,-29,114,-14,158,328,
	-205,-139,19,-493,725,371,68,-139,280,-181,113,166,-180,400,389,242,-678,353,-505,334,
	253,759,302,85,-439,37,-212,-107,-411,-148,-119,59,246,422,106,-643,-129,284,-394,-27,
	-222,449,-250,447,-113,423,-282,-411,-142,858,167,-207,-90,382,185,36,343,397,660,136,
	-278,-279,110,88,542,-294,-170,179,226,-174,669,-73,-357,-344,68,-88,-1032,287,-48,469,
	-32,-229,-46,-250,166,-408,-237,-195,283,-588,218,22,-710,-91,-399,-387,-379,-294,-584,
	18,538,-143,-615,373,-119,161,-500,67,280,720,-173,-135,218,-58,43,-206,-146,172,16,134,
	-141,99,-101,98,-118,-326,-27,-50,-81,144,69,-153,-28,-84,314,-58,-34,-129,65,-374,-98,
	-165,-277,-192,220,-402,7,45,103,372,9,-114,202,49,-117,142,-59,-70,22,206,-5,-51,70,-55,
	277,-241,181,-159,-112,-177,-114,19,89,-12,-42,-0,-161,-42,324,-271,135,114,122,235,-108,
	-82,-136,-60,-312,153,67,130,160,-116,0,121,29,-90,-37,246,153,13,-42,57,62,117,-519,
	-395,39,-4,-219,-138,-5,50,-174,-42,2,-21,39,69,-153,-94,-3,-172,230,155,-178,286,193,
	118,-15,4,97,18,-4,162,138,37,187,-235,32,14,29,16,-5,120,-10,94,-153,60,138,72,-39,92,
	162,-146,-46,-109,-88,124,44,-84,24,59,-62,-86,-345,-36,9,184,-40,-90,-25,78,153,-38,-29,
	-85,32,-345,-131,152,-31,-93,-138,-69,-191,149,74,-21,6,169,-28,-23,-17,308,24,74,103,
	-120,328,-30,-86,69,42,112,-110,-174,-25,-139,-94,-58,80,311,-164,172,60,-84,-161,179,
	-155,-145,77,-67,-51,34,125,-427,126,-229,-78,220,314,-130,-276,83,-148,150,-103,231,43,
	85,3,1,92,-23,191,1,-169,179,-119,123,-232,-157,59,-158,-136,-90,283,-21,-72,5,226,155,
	-0,-177,-125,-125,-289,19,-59,-196,161,214,-138,15,78,152,104,56,136,71,287,69,-33,-109,
	-115,7,130,-80,25,-73,-154,-2,-8,-127,-7,94,115,-143,116,-219,-156,83,-141,444,-188,239,
	-170,134,461,-113,4,-137,-36,-114,-25,-12,-213,48,58,-296,-233,-12,-104,193,30,-113,331,
	-95,223,-51,-18,-316,-151,-119,-145,-363,-222,164,70,20,78,-388,195,58,131,-61,119,6,336,
	49,467,112,-21,-141,180,-185,278,168,137,-247,154,192,331,-8,195,-230,-104,236,-173,-85,
	435,254,-158,-16,254,-37,-210,72,389,30,-225,-61,204,23,-17,84,45,-242,-102,-93,-173,
	-257,-46,119,-1,108,-50,16,-23,-196,-67,252,-27,236,-165,171,-43,-362,316,289,67,-70,-86,
	230,-120,-39,-254,-252,-8,-48,388,79,-26,-223,155,-215,197,58,-241,56,34,-13,37,39,-256,
	-27,213,-50,149,-196,-36,269,51,103,60,71,-695,-35,-160,34,-133,182,29,62,-230,28,-93,23,
	-135,13,40,-84,-57,-68,-414,-65,26,-99,-94,41,-273,34,182,29,-138,76,9,-169,45,-93,-217,
	34,-271,95,-101,295,200,32,29,-96,-66,-101,66,-67,49,17,189,-94,-119,151,-15,-236,-194,
	-40,140,-159,295,-18,64,162,-353,75,-45,245,59,-80,-162,172,-81,124,-62,-43,-48,-41,-30,
	-2,70,34,-218,21,135,95,-78,53,89,74,130,-55,-102,353,-103,63,114,131,-262,188,-68,77,
	253,47,-70,-89,8,188,-70,84,194,-192,134,16,-135,-112,106,214,29,-8,225,-49,305,137,59,
	51,10,-8,-71,-40,-51,177,-108,-25,85,2,-57,59,-12,211,21,-129,-36,-76,-3,90,-9,131,-190,
	-123,43,311,39,-97,7,140,289,-97,-67,-148,230,195,-108,39,8,-274,-118,-23,-164,26,171,
	-76,117,-296,-189,-37,-113,187,165,-110,-73,-203,67,-53,170,-167,33,27,149,-79,117,160,
	235,237,218,-91,107,65,-74,184,20,81,396,-79,401,170,-42,11,-172,129,70,86,-37,227,-127,
	-118,2,-14,137,-61,-59,201,-63,-115,-213,235,-77,-117,358,-49,-172,1,-41,7,-149,-99,139,
	174,200,90,126,-68,-77,-6,-199,201,73,-22,192,26,3,-122,-117,96,58,-191,32,-198,130,155,
	54,181,91,-94,-5,98,-59,147,84,-189,-134,119,-10,104,7,117,-168,94,72,-312,-1,-242,63,70,
	-196,1,77,-218,233,-117,-74,108,-39,218,186,199,52,211,43,311,111,60,2,-110,9,123,-192,
	-18,-133,-284,43,-17,32,-133,-135,84,-21,238,18,208,58,-73,110,49,-233,38,41,-165,196,
	-141,-180,-146,19,-12,63,63,-206,111,200,-129,37,-162,101,53,-124,181,232,9,402,-239,58,
	253,208,41,135,70,68,182,-40,-46,55,-1,195,53,112,186,145,-129,-14,127,7,-140,224,93,158,
	-40,-104,52,59,-48,129,-183,269,-66,14,27,285,-239,176,308,273,-59,-87,-0,-73,6,-24,277,
	-87,18,-160,109,108,-29,60,176,-22,-9,-17,-100,-114,-27,-46,-124,167,153,104,-154,30,
	-187,107,31,-126,-123,209,356,66,92,-146,348,-109,-31,-294,147,-164,105,-50,-98,-21,-199,
	-56,234,-195,-65,-230,50,-105,76,61,-169,-223,-132,-36,15,-89,-41,-74,-61,72,-139,-1,-37,
	-130,130,-51,-116,-20,-16,-213,324,-585,162,-89,-226,-195,4,-0,-12,-113,19,140,-208,20,
	-56,18,-124,24,-137,151,45,107,-7,4,-85,123,-275,67,-58,-142,-21,71,-82,168,-77,-98,3,4,
	-103,4,-31,-152,112,-357,-47,88,120,-221,155,240,-67,165,-69,179,17,-118,23,173,167,188,
	123,21,94,417,-113,49,-205,2,175,-21,-117,233,-38,278,-62,-133,219,-177,-35,163,-181,
	-221,85,-113,-204,57,-124,-3,279,114,99,-205,48,4,71,203,97,48,-69,222,-43,-103,19,-286,
	78,102,171,-13,-183,149,-270,-420,118,171,-31,-119,-328,125,-68,57,-72,287,69,237,221,
	-37,-10,72,261,-79,-277,78,37,219,63,297,-290,-258,-129,-252,-161,4,41,16,15,234,86,-191,
	-40,91,242,188,-157,425,-57,21,147,147,-139,-75,139,191,158,183,-23,-216,-67,190,259,
	-136,1,-132,188,97,11,277,74,-36,260,-92,-85,-192,-38,-104,29,221,-129,-121,-111,-37,247,
	26,159,-257,124,5,-157,-41,14,354,-170,77,43,-77,-172,28,202,-52,210,-225,213,-141,135,
	-520,51,-117,-121,-154,205,270,-253,-96,181,-124,390,223,-136,-296,-128,7,123,137,-147,
	116,28,42,48,-71,24,132,86,221,-22,109,107,63,-162,-19,0,-111,33,-344,60,23,64,52,78,94,
	29,75,291,14,33,113,-25,-63,103,18,-40,157,-19,120,-23,-275,-134,-319,22,-13,36,-116,62,
	239,-54,6,139,30,-110,129,76,-190,76,9,-206,-36,-23,1,268,238,-123,20,-158,-277,223,-42,
	140,-63,227,101,-58,-66,-59,177,-143,70,-14,124,335,-11,28,232,222,26,-176,-176,112,67,
	-12,-39,27,-149,-41,-84,60,-36,-41,35,94,-244,10,10,74,-36,19,11,-60,-39,-35,1,66,80,-37,
	94,-184,-58,-288,87,-27,320,238,153,193,45,-243,183,-13,114,-106,-11,219,-116,391,22,170,
	-133,-40,-132,-64,-22,-45,140,-212,-106,25,-242,-208,-160,92,-6,-236,-39,-13,171,193,11,
	-9,-245,153,325,-26,9,-171,-84,-179,13,-173,-110,32,41,-327,9,302,259,170,-86,127,-60,97,
	-83,32,153,-257,-243,-84,-167,167,-221,-180,-141,-150,129,218,205,27,173,64,11,-161,290,
	70,197,1,-15,-238,-228,-100,-26,10,-52,167,9,193,-127,105,42,-33,-88,24,-46,-18,-48,-236,
	-54,-235,-111,-137,42,-65,49,-263,179,-208,81,-211,-208,-69,161,239,154,-99,224,137,-286,
	-71,102,244,-161,-88,49,-237,118,-54,40,-214,48,93,5,135,-242,164,327,-191,-266,-125,
	-200,67,-183,-53,-19,53,-171,-150,-225,-31,130,-105,363,88,-60,136,-96,-130,-267,-74,-7,
	-75,168,276,24,-36,323,-381,-92,-307,-27,-93,164,-22,-114,-9,-25,-101,-11,-128,-175,-169,
	94,-316,-232,-243,10,118,-37,111,-2,-5,-172,1,102,219,186,14,54,139,-191,49,-273,87,26,
	33,-12,178,291,61,-172,-118,117,-52,-35,-46,37,-223,80,29,-47,119,87,73,-173,116,-40,59,
	-32,121,63,90,20,-132,-208,-31,-424,67,215,110,-259,-16,141,-178,-139,-12,187,54,62,87,
	-132,171,-134,3,96,28,-21,130,-36,173,236,32,54,-16,93,13,316,-8,366,-162,-353,1,-425,
	-89,89,-132,-80,43,254,68,-81,95,-8,-57,225,-27,-97,187,253,-117,-22,212,49,-59,68,31,
	-209,49,51,-11,63,148,273,121,3,-248,-117,-19,-208,36,-64,-30,167,36,-309,262,-167,-50,
	133,-150,-168,-180,-10,215,59,-76,-59,-189,66,-189,-55,48,-192,41,103,135,-241,135,-69,
	-52,120,51,118,18,-462,141,-52,244,-190,205,-110,-61,191,126,-88,25,95,-11,219,54,217,
	-129,258,193,-38,-115,157,69,105,-22,178,-168,48,-194,-276,30,-112,-203,256,340,259,151,
	120,244,-167,281,9,32,107,-387,201,168,26,125,69,-73,153,125,-45,-53,177,-15,241,-75,44,
	-19,185,37,-3,262,-137,-161,58,28,8,192,61,-204,92,-209,24,133,-112,-202,-158,-7,-34,84,
	-130,232,-87,-80,-79,49,133,62,206,-69,-49,-51,-224,-70,161,-50,-165,-141,-24,221,-70,
	101,-312,-173,148,-12,-19,-113,-83,-105,123,-206,-108,-10,-201,16,-12,110,-223,-28,112,
	-275,307,-209,106,76,287,-11,-81,15,505,152,-57,251,209,7,92,-38,115,22,-206,36,-149,-62,
	211,-2,-230,-311,202,-121,163,-67,-60,83,-257,66,-181,-176,88,323,26,240,-169,-107,-90,
	13,36,195,10,67,-380,136,-164,-60,-313,-201,-289,-269,-109,231,193,-254,-95,95,118,141,
	-142,-267,-134,-31,32,242,-177,75,-196,-113,100,-312,-83,-90,130,-170,261,-21,-80,-37,
	182,-188,-89,-19,243,-14,283,-90,91,-113,30,89,-128,214,-199,205,134,-42,-46,32,-184,
	-119,59,107,-12,121,-63,181,169,-60,40,142,49,-112,-124,-249,-61,55,-104,3,188,304,257,
	37,-61,20,429,-42,-216,-266,6,50,-248,308,48,25,5,-5,-95,5,57,-235,9,-210,-105,155,107,
	-17,324,-44,0,-1,278,102,10,30,-119,34,-5,-52,273,104,76,72,356,39,-136,85,-174,42,192,
	-71,194,-212,-112,-8,-28,219,151,-42,-156,-340,9,-8,-269,293,37,-55,59,136,-130,-395,166,
	-206,238,-45,-85,62,249,-33,7,-17,-232,346,36,-121,112,135,-137,-147,-105,-36,245,-24,
	-68,40,-5,10,-2,76,-136,71,9,187,-111,294,302,-162,82,-93,-70,-55,244,-300,-64,-158,-39,
	61,11,-128,-38,212,-134,-87,54,-307,198,46,65,-16,-239,-257,-251,-186,-80,44,-47,-77,-70,
	-193,397,46,-3,-26,39,-149,-221,-69,13,-106,-70,-160,-119,-84,176,13,-85,7,-237,-11,53,
	-187,192,-31,219,-229,-218,190,137,80,-102,-101,99,-25,15,125,-241,-290,-162,216,-5,116,
	336,-183,-112,142,370,248,75,498,-85,217,-180,307,-33,109,-23,-16,85,-24,-61,-51,-51,175,
	155,6,-258,-76,-79,73,119,224,-275,59,-28,104,233,-86,184,192,395,116,177,-285,-133,-66,
	-111,-69,195,-98,-31,-131,188,-99,96,-177,-377,-92,215,-74,80,139,160,-91,231,-9,137,-24,
	42,13,-17,84,128,41,103,84,87,-156,-13,-177,-70,61,-23,172,-51,-197,-157,154,-359,-127,
	170,-248,242,200,-96,167,198,111,16,-46,-267,103,-81,50,-32,58,-156,-121,-156,213,22,
	-379,-253,-243,-76,-230,162,-18,-96,-163,-257,-229,173,-60,33,-187,-232,-159,105,-83,-21,
	-45,133,49,-95,50,136,-61,-29,-356,-70,-182,-276,-249,74,-20,208,30,27,-204,127,7,409,
	-12,-11,-18,-35,72,295,-37,27,87,196,107,40,-33,-57,-122,-7,40,313,119,-175,-16,-50,-10,
	143,-56,-384,-65,36,380,-125,-102,28,-53,277,29,-40,30,267,375,-292,266,-68,-38,-6,-67,
	-104,-192,202,-173,-93,157,-90,-165,185,174,455,-179,124,-46,-221,-43,-101,-76,97,-119,
	112,-73,21,39,-242,25,364,48,-199,-19,-224,27,502,166,-70,-31,-123,34,99,46,397,370,-8,
	-206,341,-56,-188,92,125,-52,-299,-82,110,-315,178,-471,-54,-228,36,-166,-114,28,84,488,
	35,401,36,-227,-66,-161,-326,-29,86,53,-107,218,-63,-77,-113,336,-173,21,18,306,-156,319,
	-240,172,35,168,143,141,-136,-367,330,-186,-267,-292,-143,-66,-196,97,52,199,283,-264,
	-35,382,-105,-95,208,-33,221,164,2,114,342,2,-46,107,-21,255,-185,-268,54,375,127,67,111,
	5,207,120,-26,-32,388,-85,-190,11,-42,136,-177,48,227,56,19,-50,-177,-110,65,2,5,87,-95,
	362,-180,-95,-117,186,219,-54,131,10,5,-91,-176,93,-170,-22,28,37,-16,14,50,-234,-129,
	-378,-74,-122,-152,24,233,-27,15,-37,-95,-26,-109,-105,-119,57,-4,40,-72,96,-13,-264,
	-160,-148,196,81,-108,33,7,-125,-133,86,232,-178,49,111,-104,-41,144,19,170,-91,-168,171,
	-152,45,-407,140,16,101,126,-47,42,112,-230,-60,67,282,49,327,-57,267,-123,81,105,54,94,
	243,-11,-27,-240,79,228,-92,160,56,-15,3,102,59,-35,59,-219,80,188,-81,-87,119,195,130,
	-102,-212,-203,-196,31,-120,61,-93,27,118,-164,-125,-80,-229,-202,89,-153,53,-145,217,
	-169,50,-225,-70,14,175,31,-88,12,141,-99,82,167,39,44,35,174,293,129,-96,204,39,223,-41,
	-62,-90,-129,-21,-121,109,183,-8,70,193,-114,39,-92,-138,147,169,-166,-127,-44,178,-61,1,
	24,-59,-25,-144,161,-228,205,-263,-41,109,63,82,-108,131,-122,122,-247,-14,18,-8,-12,-81,
	51,77,77,149,48,-236,-163,50,-47,-12,-22,-92,246,-178,45,-142,240,185,2,-100,27,79,166,
	-326,-130,-184,-254,38,224,144,-100,194,-179,166,-104,-87,213,-136,-39,-176,-59,252,236,
	-129,38,-69,56,276,12,154,-158,-93,-183,-340,-431,403,-126,2,23,9,208,-86,107,17,93,-151,
	127,-16,192,221,8,-1,14,284,-154,-67,-153,50,106,-142,-76,127,42,156,17,59,39,-133,-254,
	-3,-137,9,-13,-24,-77,237,-19,168,154,-49,-180,-35,343,-102,62,72,-103,125,-130,-127,-77,
	-101,10,-5,-187,427,21,-108,240,168,87,-4,131,-197,261,-81,42,-74,100,57,-27,-166,-6,
	-333,113,149,16,92,45,200,-92,354,-270,88,-201,-308,152,100,44,-177,-10,146,25,75,-72,
	313,128,-72,110,50,22,113,-108,-25,-273,-44,-71,-50,212,165,-145,295,149,82,1,227,-96,4,
	-222,36,-105,20,-206,457,-90,-85,-88,86,213,157,159,-83,47,-71,-56,-182,-77,-124,-191,-4,
	-56,-103,-57,110,13,7,37,-111,29,-391,-253,33,-82,318,-112,109,143,-34,356,-84,-57,-409,
	62,-273,11,-55,-111,27,205,77,-29,-117,90,-30,-96,-43,-180,56,-66,-14,35,25,111,39,-33,
	-186,33,32,11,-42,-34,-101,-242,28,47,40,36,88,152,16,-51,57,372,20,131,-176,-1,91,-178,
	10,66,46,33,189,-219,-57,342,174,4,63,59,79,-20,106,30,-79,-52,-212,-16,-179,-16,166,43,
	-148,380,-3,103,-9,105,63,35,-82,154,-5,-95,-5,58,-78,-114,298,-123,-166,277,-134,16,223,
	33,86,-19,39,55,71,289,-145,-35,-131,-87,31,-80,3,13,170,-150,160,39,48,121,-41,27,-85,
	-5,75,-313,279,-248,45,-110,-39,81,-87,113,-226,36,46,334,-136,-164,-73,104,17,142,-362,
	48,-356,63,-113,8,111,-113,170,198,62,-154,-429,-236,159,-79,47,162,-35,-153,119,-158,
	-343,145,-158,113,-91,88,-2,55,124,29,160,-62,244,259,78,-61,81,259,203,-92,4,-259,255,
	37,128,117,143,-169,63,-389,106,-161,38,208,175,-273,-174,-116,-116,-114,-311,190,-141,
	-27,-96,123,-5,259,37,109,41,321,-193,-91,-18,-121,-202,-91,79,-222,66,266,239,-287,-2,
	-28,37,-253,76,-45,-146,-134,299,-114,141,5,-59,57,-61,188,51,227,-162,-37,-11,-146,209,
	-235,8,-48,-85,-102,-83,-41,-89,-210,-191,121,315,-63,198,-272,26,-6,128,121,117,-41,
	-199,-106,-61,206,-227,53,-13,-209,167,152,-92,14,138,157,-101,135,110,-25,-25,-139,220,
	-109,-39,-245,21,-109,13,8,90,-258,-281,145,67,220,-130,-184,-44,44,-55,141,-75,-8,356,
	35,-4,172,194,-92,-237,-101,-162,-185,307,-56,97,54,58,-53,-304,71,-10,43,45,42,-19,165,
	37,120,57,104,-201,-78,135,104,25,-418,-86,-71,58,108,-76,-38,239,74,-61,111,11,-161,-78,
	248,-7,120,12,65,109,56,-98,-4,-109,-129,286,-72,-42,-135,-78,-113,-14,-75,-23,139,207,
	105,23,-172,6,88,-116,99,39,44,-190,140,-28,6,54,-111,152,-12,-60,-99,106,440,-12,-263,
	-80,-66,121,-18,-94,5,-72,35,141,76,-104,-136,-248,176,-61,-102,43,93,-77,-6,-106,-138,
	18,-19,4,-29,235,-193,-195,-286,141,-95,-37,-128,46,-230,229,-73,356,67,64,-86,165,-69,
	-15,-55,-153,40,200,-101,-16,-36,-11,-38,-59,-152,-42,-142,-20,52,201,97,-187,0,36,265,
	-34,41,49,32,131,-259,86,-8,45,-49,-25,-101,-86,240,-12,24,192,91,-363,-288,145,-121,-66,
	-175,80,-80,49,-42,111,-242,-254,-151,-235,260,220,219,45,79,290,-126,170,14,123,86,-158,
	20,-19,-61,-219,139,-204,-10,-134,150,324,210,-34,-139,-96,143,-74,70,-56,115,45,127,
	-213,-40,-87,-9,-164,-120,-15,-47,125,-116,19,-200,-95,45,-71,-193,-92,217,-188,-392,32,
	166,50,-16,210,10,43,35,36,-141,-55,92,125,83,-327,-52,-35,82,148,-95,-83,188,181,38,-52,
	-171,-52,-106,160,15,89,-53,185,65,-188,-42,-386,-333,39,-130,144,117,-54,-381,221,-83,
	115,164,221,189,-67,8,239,206,-232,-127,44,-73,15,256,5,-68,87,113,-195,142,-316,115,
	-250,1,8,31,-163,207,-32,57,29,20,-135,-113,-24,204,-129,-12,-118,-243,-141,-105,11,-9,
	-5,150,-229,-197,349,226,-176,-145,271,-207,-14,-108,-66,212,24,-93,90,-90,77,-116,15,79,
	166,130,131,-13,16,3,213,92,-254,-3,-299,-27,-11,-47,-181,271,-7,-29,78,-65,457,41,176,7,
	73,-58,-172,-60,41,-13,-229,108,-214,100,-55,193,-19,124,-61,-58,15,113,43,-194,-61,37,
	-12,144,291,-99,-23,-67,1,213,-289,26,-161,-69,-53,30,226,139,83,-140,-18,-199,18,278,
	-19,-162,63,-171,-27,23,82,83,177,46,-143,144,73,-117,-5,-19,-6,-114,11,-539,189,-283,
	-111,99,-82,-145,94,156,372,147,-268,-10,15,383,-164,-18,-370,-87,-271,-280,11,-82,-78,
	-275,-351,26,85,80,75,-55,137,-18,-10,-84,-399,-220,-130,-239,-294,-182,199,-67,-35,280,
	-38,47,-50,104,-5,-190,76,-93,432,33,209,-140,-523,-189,69,9,-38,237,-272,-76,152,46,
	-266,21,-46,-189,-176,232,-114,99,-121,-279,-186,-109,-53,165,40,27,-40,-275,16,172,-52,
	-252,-33,166,-40,133,63,-65,-141,133,165,-42,-45,-130,116,-42,-178,-2,36,93,-100,-31,39,
	-215,161,82,169,-134,183,-46,-65,-116,-42,72,-112,190,25,63,54,-58,-97,-126,-86,12,65,
	136,131,-137,46,-15,-121,265,-38,-92,232,-95,117,200,229,-277,52,-131,139,111,131,99,-5,
	29,59,-208,96,-3,-84,74,132,-59,170,253,30,-340,213,-261,-41,-156,-50,-189,-85,282,37,
	-394,223,22,-13,173,-222,249,92,59,17,63,-193,130,-41,-432,-109,-238,271,177,18,-310,301,
	322,-165,-158,142,-63,-40,101,245,34,-39,5,-33,20,-103,289,402,167,153,341,90,173,-41,
	491,88,-243,-102,104,-140,-40,185,-189,-231,-48,31,-13,158,-83,-127,219,93,99,-122,-55,
	-162,-71,62,-101,185,20,-246,-17,-154,-21,73,56,-5,-151,253,-44,-157,7,-224,-238,-166,
	131,-129,-328,-218,229,-245,-69,-58,-386,182,438,257,-137,-175,-16,-111,-100,122,195,141,
	-78,85,-15,-598,45,-480,-150,-225,14,144,167,117,-187,180,46,44,-74,-56,235,45,-217,6,38,
	266,17,-143,52,-267,-311,-90,67,-322,-222,64,-153,278,-247,161,156,19,238,-137,176,-362,
	213,-66,-509,126,-308,158,231,119,-86,-218,111,-160,-152,6,16,-87,-288,-219,11,-279,104,
	-294,80,53,55,87,-5,-210,80,180,61,57,-120,-177,-29,-192,-71,-313,-44,62,-327,213,-15,
	-73,325,57,-65,4,-170,82,63,30,289,194,-76,-25,97,156,297,-131,123,-93,-295,-153,-223,22,
	-5,-206,23,96,23,77,218,-35,-63,-238,-216,-16,-111,90,113,130,-102,-118,151,-119,-76,-15,
	-244,-102,-160,-206,-127,44,309,-126,16,53,57,26,202,-109,-206,-12,-15,-91,43,34,253,
	-151,289,-49,-36,-117,203,-105,-225,175,-94,104,57,123,47,63,188,-46,-21,-152,-66,252,
	-86,-179,13,-87,266,-27,48,176,-183,378,7,201,121,102,162,-169,92,11,-54,36,-190,212,50,
	-7,40,11,82,-90,144,53,-15,-92,-133,81,-34,78,-119,83,130,-122,98,128,161,-123,-60,60,
	-16,56,192,-67,175,-42,43,23,-2,-67,72,147,135,-494,33,241,68,193,-228,129,-224,187,37,
	-280,399,-684,77,-62,69,31,-36,175,-56,-7,-48,147,199,-387,139,9,186,-199,89,-116,-145,
	31,206,200,371,68,-123,152,-13,-87,10,15,33,63,97,108,-102,89,-90,73,-11,-8,-192,-148,
	-36,157,-116,97,-11,308,-206,-13,-279,240,155,206,-6,-93,-88,355,-341,394,106,121,16,11,
	-160,35,157,-1,161,340,17,-91,-22,-41,-101,-142,-18,-29,179,-142,65,211,-199,36,-208,50,
	-110,-50,27,47,163,105,-67,-33,-16,-11,-47,-70,81,-32,329,17,-77,-91,352,85,255,-306,-12,
	88,338,-43,-282,-8,-4,69,183,-514,266,-407,-240,-44,-99,-83,9,144,227,151,26,-188,-35,
	-93,17,-53,65,36,-71,-230,306,-6,235,54,-232,15,-205,28,86,151,-148,185,-288,154,266,-12,
	-220,-82,178,-46,-138,66,-250,-65,145,191,221,68,104,-195,143,-17,-358,209,-9,135,-129,
	193,-117,-412,78,53,59,22,74,18,-21,36,-20,141,106,161,14,-4,-232,-45,-79,89,199,-29,-6,
	-121,-196,57,209,14,72,0,-120,82,-85,-205,-189,85,102,-129,193,-227,116,-441,279,-240,
	-176,138,-387,212,-104,202,-115,259,-117,111,23,201,189,-195,-71,33,194,293,-81,109,53,
	-249,-65,47,180,-105,29,7,-78,145,-21,-136,140,-54,-113,109,194,284,-51,23,145,-274,-17,
	41,90,-62,-236,71,-36,215,-138,-64,173,158,40,93,256,-177,-76,-71,79,176,-122,-97,-182,
	-70,209,-123,44,-28,157,119,244,-78,307,108,30,239,144,-387,-95,112,239,-47,66,-362,-157,
	-106,96,-54,142,64,-211,128,-166,-54,-246,-61,-39,294,-266,-107,77,163,39,40,-54,133,-35,
	-38,-212,-92,163,-62,-5,247,-175,-62,-201,441,-255,278,-56,5,160,-85,152,150,-133,61,171,
	-161,130,71,103,214,-58,23,-179,143,-271,12,3,119,-2,74,-43,-25,-234,-108,63,136,-0,142,
	111,154,-221,-7,-392,77,-65,0,-305,42,-177,-27,21,-27,124,-99,137,-163,41,176,-63,-2,
	-336,176,-120,234,77,-33,60,-46,-30,-187,-368,-32,-183,36,36,-47,-304,-92,-103,65,-168,
	-300,5,-358,-106,252,18,51,144,-1,102,-198,-60,-107,156,-239,-5,38,-159,-140,7,-106,7,15,
	146,133,-59,-17,-248,57,131,128,163,-66,126,-86,-186,-144,78,174,-116,-80,-168,145,178,
	112,-143,-22,-197,-289,-260,-172,76,-189,-176,162,-193,108,-10,90,-40,312,-44,335,70,39,
	93,40,-168,-1,-12,-183,-38,-323,-20,150,189,-61,78,-190,39,56,215,-40,81,-25,-119,-67,52,
	217,75,-46,-10,127,-10,133,-81,-3,65,-8,46,-28,192,91,73,-12,252,-120,-57,-97,-84,-141,
	230,-11,238,-123,-65,-156,236,-3,68,15,194,-171,-159,136,25,-71,-191,27,23,-294,-15,-131,
	-93,77,-8,-129,22,212,1,-41,303,39,-99,-10,-119,53,44,-78,46,22,177,166,188,-263,168,-30,
	-233,158,14,215,-371,22,-293,142,301,34,53,-134,-55,-184,60,123,-529,94,-46,186,-152,
	-171,-59,164,-90,242,216,-84,5,107,154,280,-174,-295,168,-222,-38,-31,-5,200,-128,-317,
	92,104,74,108,-122,-22,334,-95,297,-44,-113,77,112,101,-162,-154,-18,-175,158,55,-134,
	-275,171,-56,-62,-78,-15,25,419,267,33,-307,33,-149,16,-99,-31,-101,53,-25,123,-260,-38,
	-472,-25,-17,-84,-20,61,36,70,437,84,230,13,-29,-61,65,56,140,89,57,-74,118,139,-69,17,
	51,-34,161,21,206,92,21,-195,-82,93,167,126,7,23,259,-44,-237,-213,-68,-178,-145,370,6,
	-98,169,13,3,-226,95,65,44,-154,-8,59,6,-38,216,91,40,33,-135,123,100,-133,291,-299,80,
	73,-259,-72,130,-2,42,-28,-166,-238,6,-60,-62,-145,145,96,35,192,203,51,-96,-142,137,35,
	24,221,-158,50,4,173,-141,218,-55,-217,254,-78,50,127,97,85,-175,103,63,-103,-73,201,77,
	-39,-53,181,128,-212,84,-136,80,-90,270,99,91,-28,143,67,-88,-68,-93,-59,163,121,100,91,
	7,60,-194,30,38,-282,37,-47,-149,44,49,132,-34,62,146,50,71,-171,-30,-161,53,93,200,21,
	-14,-145,95,-18,55,-120,-103,-207,80,120,57,142,-18,-84,251,37,163,-96,10,-136,-220,236,
	-273,-93,-61,107,24,-42,-63,106,-195,363,210,-9,38,200,60,256,-27,-133,-136,87,116,35,18,
	-231,239,155,110,-139,189,39,53,68,107,208,-115,125,17,65,172,-72,171,14,-97,-63,-199,
	-129,-113,-117,24,-108,159,231,-200,272,-118,90,-175,142,-91,41,-293,69,86,137,4,-94,130,
	82,127,-70,132,-43,68,142,153,144,-59,132,54,54,-89,-35,166,-231,117,23,-13,73,-120,-147,
	-40,-170,-149,122,-84,105,8,43,124,12,-9,32,49,40,-112,385,-136,101,151,66,36,-54,55,
	-130,204,-247,-102,-141,146,9,1,294,-341,-28,-90,51,3,23,-115,-77,222,-74,33,-39,44,3,
	-80,-122,219,140,-152,83,250,-58,222,-238,-39,53,283,42,160,200,93,17,-17,-125,54,-155,
	40,25,-27,-87,56,121,-150,15,-254,47,-167,-278,-267,-18,-242,-41,346,66,-117,-49,63,-162,
	-43,135,74,293,-208,-147,51,59,76,-200,-90,41,158,279,124,98,-101,-202,-175,78,-351,-286,
	124,-153,153,93,242,-190,11,-34,76,26,-183,184,6,19,-213,-74,161,-192,-102,-30,138,-128,
	48,105,102,238,-5,40,134,147,55,-221,-2,-204,97,-65,-5,25,-70,-72,-22,-1,83,208,113,95,7,
	209,164,-87,124,1,91,-50,-132,-34,-54,28,-127,-86,-131,-52,226,-27,-257,-34,81,39,14,3,
	188,75,-57,-126,140,-9,4,167,-98,-123,81,-239,282,127,-279,-241,-40,88,-312,-91,223,8,
	114,-42,109,260,115,-160,125,154,187,163,23,164,196,124,14,-110,-139,-194,101,301,-239,
	27,-26,-293,37,-190,-130,-109,-292,15,2,-18,-66,-199,116,38,220,-161,-211,-31,95,193,
	-274,-90,-58,45,-8,-49,187,-162,198,219,-390,166,-56,226,-289,-252,47,-239,-8,-116,156,
	128,51,104,150,7,-84,204,-36,52,215,-104,-7,-26,224,-107,-58,-97,-2,331,-131,-239,32,
	-473,64,214,72,-42,37,49,-20,-154,26,-117,88,-209,77,-113,59,77,-189,30,-386,251,145,-64,
	-201,65,-168,-230,12,86,-151,-184,-200,-34,-477,92,-261,205,120,-279,120,-236,-136,244,
	361,-173,23,72,-340,-60,74,-30,38,-152,-168,-46,229,-113,459,33,-251,202,44,-22,-124,-92,
	4,40,11,-53,-61,56,70,350,-100,106,-392,-336,-162,-39,183,22,35,-159,-249,-148,-137,19,
	-231,120,-66,122,171,24,-496,-24,-465,-298,-102,-90,190,27,-55,54,257,-356,-130,154,210,
	328,142,255,170,130,110,-20,-148,-199,-357,-97,-109,-56,-213,-85,-112,-96,351,38,-171,
	185,61,92,-140,70,103,179,38,-94,121,-8,-186,-10,33,328,198,306,-224,150,-0,362,-18,49,
	-39,-24,-51,128,-70,-237,-309,-73,195,-151,51,-134,-169,269,-336,-51,-64,-389,7,-20,65,
	-106,236,-501,298,-144,-191,196,-41,554,-117,4,92,56,-287,-350,-17,31,306,49,164,297,
	-109,56,-51,-293,13,-149,132,227,-160,-190,107,136,-38,-207,-141,-127,246,-14,-92,-175,
	-144,-97,267,36,228,150,76,58,344,-74,120,-257,58,-39,9,103,-178,-355,189,-116,128,21,
	-263,-127,-185,-171,-35,-137,-101,114,113,144,-127,-227,-37,-97,-173,-100,85,-194,-97,
	201,-41,237,198,-241,76,113,-312,-84,-135,-28,256,173,-197,28,-29,322,-168,48,-66,-103,
	-27,-239,113,17,51,5,-400,-230,-56,-321,1,-90,183,110,60,336,40,-10,-27,134,-275,-62,
	-196,-34,46,252,76,177,-246,103,334,408,-46,-68,16,-58,108,308,266,-320,118,-238,259,39,
	92,545,-27,-120,-86,66,171,-269,-234,-132,154,149,-423,83,-211,-32,250,128,80,141,-171,
	-482,145,-17,392,-102,-405,105,250,-172,207,-168,-159,-201,34,57,-152,51,235,-215,-110,
	-40,-5,-57,88,-38,-8,-195,33,-75,56,-46,89,-300,9,-72,34,200,-160,204,-199,-53,55,158,
	-57,93,167,454,-197,1,-186,172,330,82,-10,20,120,-201,-53,-191,64,-83,-94,196,-328,67,
	-271,-37,-113,53,-46,83,162,-15,-11,151,-7,-241,-125,-22,181,127,64,-143,93,-66,111,66,
	-146,233,-57,-283,76,231,-13,-146,-102,6,104,50,-47,-32,-273,-94,-86,18,107,249,-71,-128,
	23,72,302,-68,7,57,-8,-95,-16,190,0,-50,-219,-53,-52,-47,-8,-4,228,107,105,435,-110,-47,
	102,-284,-11,-224,-145,-278,21,101,-14,123,26,185,86,30,35,24,132,-299,54,214,304,-195,
	308,-63,216,208,151,-63,133,20,-81,-10,40,103,-2,165,-178,41,1,-79,-65,-88,-415,3,-212,
	34,58,175,128,-12,67,195,188,-75,73,97,-84,138,-144,-158,-139,243,-148,-80,17,-491,-51,
	-111,-123,89,-64,-147,156,164,-12,89,-76,-178,172,10,-34,-35,115,-136,-278,-18,186,-605,
	-183,-253,119,40,-69,-232,-31,-422,-23,-11,-137,259,68,33,73,312,-113,-75,-6,110,323,206,
	-299,201,-40,-24,72,132,130,423,-86,-184,-137,-107,91,146,-195,291,-30,-38,-298,-33,78,
	-410,185,32,168,-112,-70,1,-72,-77,574,-146,24,135,-225,402,-140,88,-43,-22,-126,-75,-50,
	411,-350,-266,4,-21,-73,-73,-372,-113,-13,-224,-171,-66,192,-195,149,132,-18,40,-198,-97,
	43,211,56,131,92,38,196,-246,-29,273,-5,-362,-161,153,150,187,35,-60,132,78,-220,45,275,
	17,-197,169,185,-217,332,74,-214,-151,-191,177,38,55,-133,-51,146,-69,58,-321,124,21,-36,
	-38,-169,260,-401,140,208,2,-76,-191,-9,35,154,-276,93,-35,106,-31,-89,-19,-78,85,-261,
	35,77,38,108,148,178,33,-51,176,114,-47,-196,-157,-6,71,40,-201,140,76,-14,-245,168,-119,
	-164,99,-51,-49,117,34,294,160,-95,-291,171,349,188,-31,78,-138,199,-13,196,31,-83,-10,
	188,-85,95,60,31,82,340,66,5,-225,214,-216,35,68,14,-115,113,-208,30,-278,-248,-183,-166,
	73,-14,46,-146,-259,-104,-352,165,265,-64,-231,-277,194,-139,46,-334,-175,-23,-74,-0,-33,
	-38,-96,110,57,-203,198,-65,-50,-201,-167,81,-116,141,-74,58,38,-13,159,-278,-145,-111,
	-115,-80,47,119,91,103,52,-26,67,-79,149,39,99,-52,-190,-30,-159,-121,-202,-174,-93,4,97,
	54,-64,167,33,49,163,-184,92,55,31,201,-115,-150,-112,-136,10,-98,251,25,236,110,-303,28,
	219,-126,-129,-108,-120,-77,171,199,78,49,-164,124,-87,-21,27,17,134,37,-24,-14,69,54,
	-55,-167,-3,-9,64,-71,72,153,-13,-33,153,-114,146,27,-119,-44,158,278,-143,78,171,216,
	-322,286,-59,158,45,61,-89,187,107,71,135,139,-199,117,-212,4,-237,58,32,201,173,210,358,
	24,24,86,32,33,232,-176,37,577,170,-153,-176,92,25,-381,19,-73,60,48,257,163,73,18,11,
	198,-176,-224,122,-65,296,-8,74,184,-122,3,258,67,106,-171,468,-57,179,-115,240,149,52,
	-193,39,-30,114,101,91,56,57,63,-113,-456,62,-459,-208,100,-36,-46,136,5,-331,335,-2,132,
	221,141,-126,172,-328,136,-110,264,143,-20,54,-208,262,154,-48,32,-35,-35,-74,2,-241,-28,
	82,-164,262,89,-351,-195,2,102,-283,72,-220,-181,-194,-58,195,327,98,101,86,-190,-77,
	-183,-197,-100,5,492,42,262,95,149,-208,-50,-120,259,-130,-118,230,-199,-184,-99,-220,
	-97,61,-256,-229,-297,-175,-64,184,202,110,43,44,-94,-6,202,-189,-191,74,98,69,135,-155,
	66,222,-192,-245,143,190,-34,287,-56,60,-168,-125,-68,-118,-184,-165,-38,-107,-54,70,271,
	-76,106,-3,5,148,81,122,-219,182,222,139,-227,-283,-48,-35,-148,160,95,235,242,155,-162,
	34,96,-186,-63,-174,257,20,21,-123,-44,-200,78,-47,-159,182,-196,-2,-191,141,90,98,-91,
	-193,79,201,-258,109,-144,149,-245,165,68,-68,-72,16,107,-40,-117,-83,-319,165,-258,138,
	71,-8,26,-150,290,55,-115,28,-250,-106,-112,-159,22,193,-87,42,61,-46,69,57,188,189,11,
	-219,102,144,-186,100,-104,160,-296,-85,92,-19,-28,48,55,-61,-78,-6,-130,304,78,-50,77,
	-77,-137,254,227,63,-53,-14,-108,-4,-74,-99,-196,48,-67,26,-148,186,61,-99,362,-210,180,
	151,21,88,64,-151,148,-84,0,29,235,-109,188,188,-86,261,-61,107,22,-253,-213,129,-133,
	-222,103,92,60,18,278,-527,-107,-159,75,-173,-26,-63,-54,-212,76,191,-1,-15,-46,-147,354,
	-99,-43,-70,99,-77,-171,95,-26,239,159,-22,-155,-43,259,292,-205,275,277,-52,-181,-143,
	204,-193,-164,-229,-46,-7,138,269,320,370,24,-111,-46,39,181,-76,-250,-37,198,-27,42,216,
	76,-77,135,39,-53,126,-32,-60,-119,-311,-171,87,234,-237,243,67,127,-267,-59,61,-105,
	-235,373,164,293,92,53,72,12,73,154,31,-136,-38,172,64,274,160,74,226,157,43,-162,260,75,
	135,86,-147,-57,-368,-17,10,-117,-17,-83,286,-70,-270,207,3,-67,-106,147,-105,-35,201,
	-171,146,10,47,102,89,196,200,-160,-274,-24,-142,-28,-324,133,-66,-52,119,262,264,156,
	-192,65,45,181,161,206,49,18,-270,-85,-450,160,38,-239,-34,23,-231,-109,-52,64,414,-118,
	2,-47,-21,79,76,-366,-38,270,-77,135,401,-275,-64,-272,307,-155,161,-121,-237,110,-1,0,
	10,25,-61,-37,19,-34,-67,-18,-28,14,-83,-97,-36,-9,-6,131,-37,-132,-10,-9,-2,-3,36,7,1,
	20,5,-614,19,-16,-37,154,504,43,-28,31,78,29,71,-27,65,140,162,25,46,2,-69,-241,42,-80,
	-73,105,311,-15,-71,-89,34,161,-7,15,24,172,-95,36,81,-46,-55,-11,4,162,62,-7,-181,8,12,
	35,-57,65,20,59,63,93,8,60,45,35,38,179,-7,-4,152,111,-237,-13,20,-28,-24,43,-6,10,-91,
	-53,76,11,-18,-22,225,141,-7,13,11,-41,36,-26,-45,-43,21,-81,-2,-2,-68,1,167,-63,-8,-38,
	-34,-13,40,7,66,16,-24,-3,-10,-55,78,-29,-1,-11,-55,-19,85,-8,-16,19,16,24,-16,-4,-55,74,
	-133,-25,7,-33,-6,-169,-16,5,-2,14,133,17,2,-37,-13,197,20,0,-74,34,31,-23,-26,-36,4,
	-163,-4,-19,84,-9,171,-44,-33,-18,-25,-139,-37,-41,169,86,-65,7,-52,23,-104,86,6,-3,47,
	29,-28,15,3,64,107,17,5,-3,9,-108,55,6,-14,12,-20,90,7,9,-33,-63,-149,3,-9,28,-24,-66,10,
	5,26,-5,48,-1,-2,10,9,11,-2,-1,-26,-30,22,-16,-9,8,9,-27,-0,-2,-11,22,66,3,-1,-3,-3,-17,
	-1,-0,-15,-10,28,-0,2,3,9,59,3,0,-19,-23,-125,19,13,-8,-16,92,10,-9,-34,-91,-142,1,-17,
	67,-68,47,7,13,-103,-127,46,-18,3,-65,-62,-45,1,-1,-22,-60,32,-1,-11,12,-10,62,-1,11,-26,
	-45,-69,4,-6,-43,-20,19,-0,-3,36,10,-5,-1,-9,4,4,-179,2,3,124,81,298,3,-16,40,107,39,27,
	-4,4,94,-228,-8,-7,108,240,53,-2,-2,46,-40,76,-6,1,45,60,236,1,3,209,-35,57,-35,45,-26,
	14,-1,-27,-18,76,193,-683,21,-45,310,60,142,11,25,118,-207,83,18,-9,111,218,-78,-10,8,
	-175,-41,163,-124,-233,-61,-308,-370,-11,-2,-147,-270,562,7,-41,85,-115,-278,-27,40,-112,
	-269,-395,-75,-112,-44,79,-14,5,1,36,-53,-317,9,209,47,-134,-35,59,22,5,-261,148,26,47,
	394,-333,120,4,55,47,-381,237,78,47,-54,-100,228,-3,1,-11,-113,-95,-195,-1,-379,289,-440,
	-101,-69,0,-244,-261,7,24,211,349,397,-9,-1,-197,-313,217,8,15,-265,-60,131,-0,-0,-33,
	-61,-65,2,-4,-11,15,-22,2,1,22,9,-12,-3,1,-93,-9,-143,2,2,-81,9,32,2,5,-40,-2,-90,434,60,
	25,-51,199,29,36,66,25,-17,223,-15,221,-23,271,124,22,21,-159,-148,161,97,98,-81,-38,148,
	48,-16,82,-49,-22,381,34,65,114,-18,27,-26,-48,35,29,174,24,-3,15,15,66,-118,-4,-11,-18,
	105,-144,25,-64,-28,76,-70,35,-38,411,53,12,-58,145,4,17,44,0,13,202,-47,168,-15,114,118,
	26,-24,-115,-207,136,35,5,-84,24,122,67,-2,64,-15,-12,362,4,-8,104,-4,-5,-11,-43,-36,42,
	146,19,6,-68,-13,96,-146,32,105,-5,108,-167,-108,-114,-54,46,-12,65,-58,-5,-5,-14,-45,73,
	38,12,69,6,70,8,-24,5,-43,-71,99,71,-61,-1,-119,26,2,-22,-53,40,16,21,13,8,-1,-14,33,3,
	-60,110,2,34,3,26,20,-32,19,70,29,-96,7,25,-67,-34,-85,-51,42,5,33,38,-20,14,-54,-7,-60,
	4,1,-18,-36,12,46,2,42,32,163,-7,-33,-88,-65,18,-26,22,142,-58,-76,3,-4,-26,-87,28,31,25,
	78,-21,-16,-8,-12,20,-48,129,-19,39,-26,26,79,-44,-0,92,59,-151,1,-32,70,67,-2,-7,9,102,
	157,62,-6,-0,-29,5,-49,3,-7,-30,-100,24,0,-18,3,-17,31,-8,-10,-33,-52,-66,21,7,-62,-69,
	-28,3,-22,23,-55,61,-2,-12,96,71,-18,6,24,-57,-4,-43,-7,10,-2,18,66,16,-6,73,-14,-71,-12,
	-4,82,74,206,-8,27,31,17,-45,-3,14,1,15,-86,2,4,-49,-65,88,-14,10,-14,-13,-52,-10,20,49,
	22,-25,14,27,96,5,46,-6,-5,7,26,11,-15,-8,24,9,-70,1,-5,-10,81,32,33,5,36,40,83,-1,-1,44,
	1,-30,-3,3,-6,20,72,-4,3,46,-17,-70,-11,-8,2,51,-91,-1,2,-17,-9,33,-24,-12,-38,11,-47,
	-14,-4,50,7,111,-5,-2,-131,18,51,1,-17,-18,15,4,-4,-2,-20,-5,-88,1,-1,29,66,68,-14,-23,8,
	-6,84,3,-16,19,73,-66,3,-10,55,64,60,4,11,-12,-40,-15,13,1,53,79,-93,0,-2,52,58,85,-14,1,
	-25,-3,-114,-4,-7,26,25,116,3,-9,-39,13,81,-13,-8,-19,-11,-22,-11,-7,-78,16,-52,-2,1,6,
	19,-3,-3,1,15,18,59,-6,2,3,32,-60,2,5,119,20,1,-8,-3,-8,-44,95,3,-11,25,6,-132,-0,4,73,
	72,158,-28,5,-10,-1,-89,13,4,67,14,-83,10,-17,25,44,15,-6,-0,3,-35,23,-8,8,-26,24,8,-0,3,
	16,74,9,7,-8,30,14,101,7,1,47,28,-37,-1,28,20,29,-85,2,4,29,-48,-4,-11,8,-5,34,-111,4,-3,
	-11,78,50,-8,12,6,-8,-149,-19,14,4,92,36,-1,9,-44,-57,66,-3,-16,-17,-0,56,-2,-11,-25,36,
	-142,-2,-3,23,35,160,0,-20,11,15,48,-7,-1,69,31,-59,0,8,-55,32,3,-8,5,-13,9,-7,8,10,45,
	16,-68,3,3,49,53,48,2,-9,14,13,-68,5,-4,17,5,-28,-4,10,-8,51,68,1,11,-20,-57,-8,3,15,67,
	40,-63,-4,1,-47,34,-32,-19,-13,-1,-3,-43,-4,-29,15,12,123,2,20,6,-19,-4,-2,-8,30,-1,-17,
	-7,-8,-17,37,-17,2,-3,-30,-51,33,1,-2,0,16,-21,29,15,-17,4,-35,1,-14,-110,-31,54,8,12,32,
	-6,-6,8,-4,26,-37,-27,-3,-3,27,18,-23,-3,-9,-10,3,29,-3,-5,26,40,29,-0,-11,-35,6,-12,1,
	-12,-17,36,3,-0,-9,12,-39,-28,-1,-4,-31,-48,81,-3,-23,-14,-10,73,8,11,-13,-58,-44,5,-12,
	-106,-37,-39,7,3,-68,-57,-41,-9,-5,-13,-1,71,0,2,18,17,-68,-3,2,-1,1,46,3,1,14,-4,8,4,5,
	-39,-33,-9,2,5,3,-0,30,-13,-5,-11,16,109,3,-4,63,31,-159,15,29,25,26,-173,41,47,-88,-1,
	90,-2,31,-33,-4,-58,-34,-1,61,103,206,-29,-3,24,-63,201,9,-14,-15,39,-260,57,-50,-46,31,
	50,57,27,146,138,-18,-222,-61,109,-97,77,-10,-26,-53,43,39,0,-1,7,67,-35,19,16,85,15,21,
	-29,-1,-24,-15,387,10,-59,-25,-61,-92,-12,-13,-54,6,83,-9,17,-69,-124,-182,36,41,214,59,
	-92,15,17,-24,349,66,22,-1,29,5,47,63,-36,22,-12,-112,-51,0,109,13,-52,13,-50,-21,63,170,
	-7,44,-10,61,-199,242,57,50,-27,53,110,-18,30,4,-82,220,30,261,59,207,41,-18,76,-145,58,
	278,146,339,37,-122,111,23,-22,51,-277,-14,292,192,-14,176,-31,125,-20,-39,210,-18,164,7,
	1,25,-6,36,260,-104,-103,6,322,154,311,5,-47,40,-189,-51,58,-0,-4,20,-63,-79,273,-13,122,
	62,31,51,-32,77,147,195,22,-20,-111,15,-125,11,-16,51,8,-104,101,-2,8,60,-44,-16,19,132,
	24,-171,-20,292,32,57,-21,40,129,7,44,133,49,-16,-147,-63,173,32,20,-107,-12,144,-31,127,
	42,-21,57,-5,6,-49,-31,-141,-65,-5,-22,-28,-82,-18,-14,3,29,214,19,-24,-137,-17,-18,3,
	-43,-21,7,-67,-13,-34,34,92,-62,-0,-5,58,33,-17,1,-72,37,21,0,-23,-51,-56,-41,-24,21,24,
	-161,-86,108,3,32,-38,-31,84,22,-49,11,-32,96,8,-6,-21,3,-86,1,-48,-28,4,4,35,4,67,55,
	178,12,-15,-94,5,-25,7,-17,-5,8,-222,3,-18,33,108,-40,-1,1,-9,32,-8,-34,2,30,23,-3,0,-30,
	-66,-26,-37,6,6,-43,-63,-20,-12,4,37,-68,59,9,-12,36,-56,112,-4,6,21,37,3,26,-30,-10,-33,
	1,-9,51,92,26,193,0,-23,-33,-63,-142,-1,8,107,19,-149,24,-18,-25,64,-70,1,4,12,29,-85,-5,
	13,-37,-23,29,-5,46,18,-25,77,-24,-12,35,-39,-116,9,12,111,-25,118,5,8,17,12,-187,56,-31,
	-128,8,-110,14,76,-37,-20,277,-34,102,-89,-242,302,-0,-32,-259,-23,100,38,-1,-230,-86,
	-83,55,18,-90,8,133,-8,-9,-784,-626,10,17,-26,-17,54,-288,6,-16,93,187,325,-7,-2,-388,51,
	-235,-27,-51,-320,-117,-203,-5,19,-25,-52,141,-34,10,-29,-76,-187,-52,11,18,1,-27,-36,
	-57,-73,-58,50,-38,-31,-31,195,196,-50,106,-58,-344,-103,52,37,-171,-195,28,31,-8,-80,70,
	60,19,14,-43,-60,453,18,52,-182,-193,-234,9,51,328,-239,-319,33,-7,-84,-155,39,19,-22,
	-89,16,-17,-13,-5,-494,-422,-121,8,-17,-12,35,-233,27,-77,-14,93,309,-3,12,-336,103,100,
	5,20,-387,-140,-116,-9,5,-28,-29,-127,12,-2,-68,-88,633,8,42,73,46,23,-44,-27,143,68,
	-712,-33,-21,747,153,-359,-4,30,329,149,322,-47,-3,46,109,-276,1,-1,187,255,-41,33,-14,
	75,-16,97,45,37,150,52,39,11,27,-285,13,483,-4,6,-233,-75,-149,1,-21,-28,82,1289,-16,5,
	-249,-287,-1031,75,-8,81,-34,-25,-23,89,-282,-186,-41,24,126,5,-5,-147,-38,-11,58,65,
	-376,-18,-11,75,-22,80,-12,3,82,264,-110,-80,22,57,76,36,-11,-19,-35,258,-459,7,138,348,
	73,-114,-13,12,263,279,459,-18,27,-88,-71,76,-10,-5,14,12,-451,-64,-13,-18,20,-130,-12,6,
	50,-84,765,60,13,-427,12,-49,-16,14,-507,-269,-232,27,19,-51,15,293,2,8,-101,-214,-166,
	-39,64,-29,-40,126,0,24,-56,-70,-151,6,-2,253,-176,-162,7,9,72,-178,54,-29,1,-135,-142,
	314,-1,31,299,-262,-38,-2,33,-7,-23,239,96,-8,-182,-138,-188,25,-84,58,130,-412,22,17,
	262,-0,-107,-23,183,-13,-153,-26,-1,6,468,88,88,-71,-5,-24,-7,-127,-3,6,28,-21,-307,-4,
	28,86,41,-362,-6,28,147,-32,584,-71,-22,-183,-120,43,-14,-3,26,348,-119,-33,34,-32,-50,
	150,-79,29,-21,-141,110,1,-34,513,50,-17,-41,-39,43,-228,-173,-25,-56,12,173,-403,1,2,
	956,862,-161,25,30,74,-17,358,40,25,-161,-152,-181,-2,-16,289,48,429,-4,3,120,-185,226,
	-0,22,-191,-136,111,15,8,245,125,158,-15,4,20,38,353,16,12,52,50,-419,11,11,126,-58,-94,
	50,66,355,264,-2,-18,-22,40,130,471,-2,3,-993,-1061,261,-9,-48,-43,45,-137,-52,18,159,76,
	17,6,9,-191,-132,-526,11,25,60,360,-362,-14,-35,193,163,-212,5,-1,10,-99,221,105,-88,11,
	-77,313,80,9,37,-52,140,-7,-265,3,-247,-261,14,20,85,152,-149,21,-11,53,27,37,43,2,13,
	-149,266,-22,49,17,28,130,4,11,6,53,-440,21,-46,123,65,-56,56,-29,164,226,103,36,-3,46,
	26,-118,-3,-3,182,28,-22,10,-5,26,51,22,36,-75,63,76,557,-10,-4,333,-109,-190,5,18,223,
	50,-105,42,8,118,16,350,0,-15,154,139,28,33,-6,26,-25,-153,45,30,30,-117,-231,-5,-15,-84,
	41,-58,16,24,-79,38,28,41,-2,-32,-85,-22,2,5,192,262,-21,-68,38,-3,37,-525,-27,36,38,166,
	228,1,-2,-240,-146,7,7,-2,36,-146,250,52,-22,-58,-56,459,2,2,-169,-55,-357,79,-39,81,30,
	193,10,-36,-106,-15,-261,0,21,130,78,-246,12,-30,42,-48,55,-13,2,-55,4,417,-3,-8,-156,
	-489,-262,33,-80,43,-74,54,46,38,-189,-188,71,0,-35,-16,-258,-349,29,29,7,6,-68,31,10,
	-161,-204,-37,15,12,-471,-658,70,-12,-10,-27,-49,-15,-41,65,-9,-65,-113,-17,-3,-210,17,
	130,-5,11,-354,-207,8,49,18,-7,-68,504,17,1,-166,-253,-480,15,-55,43,5,-80,41,6,-330,
	-160,245,-2,-45,-4,-77,-150,-13,-54,-111,56,-63,15,45,3,-235,538,2,4,-274,-134,-238,-19,
	33,2,-10,36,-58,-11,-28,-62,-441,2,27,162,144,-60,5,45,11,-123,103,-29,-11,-1,-49,-13,-5,
	15,249,-219,-179,-22,38,-33,0,-177,74,29,53,32,252,1,9,-24,-50,11,10,24,141,-93,91,-34,5,
	30,-112,4,2,26,-235,-29,82,29,-13,-14,5,-239,-36,52,127,92,387,-0,31,-299,153,-302,77,77,
	-47,-85,-77,30,26,115,64,-219,-63,38,452,253,166,58,-39,-119,-29,-179,-125,-225,139,-19,
	84,11,-88,-101,-84,-153,-29,-26,104,237,212,-69,16,-111,-61,244,-6,12,121,50,-108,9,-62,
	-4,6,2,-7,-57,50,128,112,4,36,16,-150,-452,2,-26,187,162,179,33,6,183,-56,-76,74,-11,119,
	14,219,5,27,33,43,105,40,-127,104,239,-285,27,11,266,88,156,34,13,84,70,-71,-11,6,-114,
	18,88,-8,-18,156,-67,-344,-32,63,23,41,17,-63,109,41,-269,119,-11,-6,36,46,103,-7,63,-47,
	-165,100,-30,-35,-51,-96,-241,3,-6,-236,-97,207,3,-6,5,91,-133,-38,39,-17,108,-138,-12,
	-10,-224,-8,-131,-7,13,59,60,288,24,1,54,-27,-9,-6,54,128,-235,-126,12,-16,-12,48,99,28,
	-39,-230,-44,-40,20,10,-136,-34,21,-5,94,-23,58,100,40,96,47,-140,-320,-6,-3,50,26,189,
	-92,-75,-146,-42,-294,-70,-16,68,110,800,14,-54,5,-19,-205,5,-23,-15,185,-261,-13,-24,18,
	195,-368,-10,-6,-94,273,146,-97,33,10,-24,-79,-51,3,156,156,213,15,6,196,-93,-236,-28,
	-16,298,349,310,-65,-45,14,160,-194,-5,-6,-89,-152,-37,-64,-42,-75,1,-214,-28,-67,27,-0,
	421,-6,-21,-161,-97,-5,22,-15,-80,-173,29,7,-29,-18,10,-248,22,-31,437,304,0,-61,13,-48,
	-44,215,-90,-74,-45,-79,158,-1,-21,109,-324,-120,48,-85,417,140,246,57,-32,70,-67,-567,
	-7,-4,463,91,791,47,20,91,-24,43,10,37,203,-3,-122,0,19,679,-104,-666,5,6,557,273,255,
	-41,-19,138,169,-214,-5,13,91,73,1,4,1,9,19,10,-26,32,79,134,241,-5,-19,-37,161,299,-29,
	31,-46,-48,-188,-50,-32,140,61,-384,4,-6,240,59,107,-52,-20,-35,5,-265,-4,32,125,152,506,
	-13,13,18,-345,67,5,-7,72,196,87,-18,-32,148,75,-143,-5,20,95,17,67,-53,-22,-14,-60,124,
	-3,-39,-67,-79,-177,1,-7,367,1,-53,-8,63,332,-124,192,18,-13,3,-89,-225,8,1,214,187,233,
	-14,50,74,3,-43,-25,4,153,104,-136,-5,39,429,33,-28,-42,-24,87,-28,194,-38,12,-15,45,198,
	4,-11,-292,-46,-242,-20,32,-20,51,-50,33,-19,16,-12,-67,-15,-22,-142,74,510,-16,-35,-412,
	-325,-166,-1,15,-189,-95,-247,1,-7,13,44,261,45,-25,90,88,229,34,15,-16,-25,172,4,-36,25,
	6,-202,2,-6,53,100,-227,-22,17,27,-17,-326,-70,-45,378,112,210,-35,-9,21,-6,-345,-45,44,
	230,202,133,-24,-45,392,98,209,-24,-34,97,23,166,-50,-44,-31,43,-280,20,-12,446,147,399,
	-11,-2,-13,-5,97,52,-26,150,65,-364,13,19,277,199,105,61,-108,250,38,132,-23,-2,226,74,
	157,5,-7,-97,-131,-225,-0,-29,-65,-18,-145,75,-12,-187,-130,424,5,-35,-413,-157,-67,16,
	-34,-189,-75,-105,-4,6,-175,-191,-155,-12,5,468,259,222,24,25,49,-7,-150,42,8,184,146,
	-136,6,-18,352,-3,-67,13,53,277,195,255,25,43,117,-53,220,2,6,7,6,-211,87,-60,47,34,273,
	21,-9,-189,-324,-470,2,-38,155,0,73,2,-20,-289,-321,159,22,-10,-125,-78,-97,20,52,-149,
	-118,162,53,107,48,48,-142,43,-5,-79,203,-226,-17,62,-171,-174,56,-12,55,-89,-8,193,-19,
	150,-89,-229,-198,-5,-2,71,78,-16,-60,-4,76,22,210,56,-12,19,36,91,-2,-13,118,154,184,-4,
	-32,-25,-52,-192,-35,-20,-13,66,-572,5,1,242,385,427,-55,-46,-8,0,-119,-91,-71,174,188,
	452,-17,-101,2,130,-72,-4,-87,0,144,-40,3,-13,63,177,137,101,89,311,298,-17,-50,24,28,37,
	220,107,93,-27,66,-533,28,-30,413,135,-34,32,93,248,11,324,77,68,76,-71,-153,1,41,198,
	-293,269,-149,-2,-95,-69,-179,-60,47,150,-63,160,-10,8,-336,-181,20,-100,12,-13,-26,-94,
	-187,33,162,51,195,27,3,-48,345,30,44,45,53,55,113,57,8,-222,53,-572,-35,170,191,-86,120,
	20,32,-39,12,123,82,61,81,-151,33,-9,1,-526,-538,-25,3,6,-79,-29,-274,-19,42,86,65,68,41,
	1,-300,-7,106,71,25,-143,-114,89,31,21,-70,-43,39,2,4,-93,-351,333,-52,-88,-73,-57,-125,
	71,44,193,194,-244,-17,-58,72,277,20,-24,30,77,16,-120,-32,11,111,120,-1,38,-71,-44,422,
	-89,-97,-6,-82,-30,224,35,-106,-143,-11,243,-64,-35,368,92,-129,-27,-32,186,10,-140,14,
	15,93,74,-73,88,27,-439,-215,483,169,30,37,58,-136,40,-57,27,-100,-273,-27,66,-158,-284,
	-143,23,-15,-202,-39,24,39,85,-184,-38]
