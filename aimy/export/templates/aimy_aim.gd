# A bot's aim, exported by Aimy $version. It is written for both Godot 3 and Godot 4.
#
#     var aim = preload("aimy_aim.gd").new(number)    once; give each bot its own number
#     aim.update(delta, offset, velocity)             each frame; aim.update(delta) if unseen
#     aim.view_yaw, aim.view_pitch, aim.fire          where to look, and the trigger
#
# Axes: Godot's, right-handed with y up. Yaw 0 looks along -z and 90 along -x, and pitch grows
# upward, so rotation_degrees = Vector3(view_pitch, view_yaw, 0). Degrees, metres and seconds.
# It decides 20 turns a second at any frame rate. Its view turns with friction and momentum, and
# a perceptron on each axis learns what to request in order to cancel them.

enum Rule { DELTA, NLMS, RLS }
enum Decay { EXPONENTIAL, LINEAR, NONE }

const TURN_S = 0.05
const DEGREES = 180.0 / PI
const WORD = 4294967295

var view_yaw = 0.0
var view_pitch = 0.0
var fire = false

# Yours to change at any time.
var own_velocity = Vector3()
var missile_speed = $missile_speed  # 0 hits at once
var slack = 0.315  # it fires when a shot would pass this near its plan
var notice_s = $notice_s  # from sight of a target to reacting
var fire_delay_s = $fire_delay_s  # from then until it may fire
var turn_speed = $turn_speed  # the fastest that it tries, in degrees a second
var perception_error = $perception_error  # in degrees, for a still target 20 m off
var lead = $lead  # share of the right lead that it gives a missile
var correction = $correction  # share of the learned correction that it uses
var noise = $noise
var ballistic = $ballistic
var rule = Rule.$rule
var rate = $rate
var final_rate = $final_rate
var decay = Decay.$decay
var decay_turns = $decay_turns
var explore = $explore
var wake = $wake  # learn again when the body has changed
var cap_step = $cap_step
var previous_turn = $previous_turn
var shared = $shared

# Its own. In here a vector is [ahead, left, up], as a Vector3 is not precise enough. Weights are
# on the desired turn, the previous turn and 1, in units of 45 degrees.
var yaw = _axis($yaw_alpha, $yaw_strength, {
	"weights": [$yaw_weights],
	"covariance": [[$yaw_covariance_0],
		[$yaw_covariance_1],
		[$yaw_covariance_2]],
	"age": $yaw_age, "frozen": $yaw_frozen, "diverged": $yaw_diverged,
	"error_power": $yaw_error_power, "target_power": $yaw_target_power,
	"alarm_turns": $yaw_alarm_turns, "alarm_level": $yaw_alarm_level,
	"calmest": $yaw_alarm_calmest, "largest_request": $yaw_alarm_largest_request})
var pitch = _axis($pitch_alpha, $pitch_strength, {
	"weights": [$pitch_weights],
	"covariance": [[$pitch_covariance_0],
		[$pitch_covariance_1],
		[$pitch_covariance_2]],
	"age": $pitch_age, "frozen": $pitch_frozen, "diverged": $pitch_diverged,
	"error_power": $pitch_error_power, "target_power": $pitch_target_power,
	"alarm_turns": $pitch_alarm_turns, "alarm_level": $pitch_alarm_level,
	"calmest": $pitch_alarm_calmest, "largest_request": $pitch_alarm_largest_request})
var rng = [$rng]
var satisfactory_turns = $satisfactory_turns
var unlocked = $unlocked
var left_s = 0.0
var seen_s = 0.0
var hidden_s = 0.0
var drift_across = 0.0
var drift_up = 0.0
var tolerance = 0.0

func _init(number = 0):
	for i in 4:
		rng[i] = (rng[i] + (((number & WORD) * 1812433253) & WORD) * (i + 1)) & WORD

# Let a frame pass. The offset is from the bot's eye to the point to hit, or null if the target is
# unseen. The velocity is the target's.
func update(seconds, offset = null, velocity = Vector3()):
	var now = _from_godot(Vector3() if offset == null else offset)
	var course = _from_godot(velocity)
	var motion = _along(course, _from_godot(own_velocity), -1.0)
	var seen = offset != null and _dot(now, now) + _dot(motion, motion) < 1e30
	left_s -= _min(seconds, 1.0) if seconds > 0.0 else 0.0
	while left_s < 1e-9:
		# The turn fell due during the frame, so it is decided on where the target then was.
		_turn(seen, _along(now, motion, left_s), course, motion)
		left_s += TURN_S
	view_yaw = _wrap(yaw.angle - left_s / TURN_S * yaw.turn)
	view_pitch = pitch.angle - left_s / TURN_S * pitch.turn

# Put the view somewhere, at rest, as at a spawn.
func face(new_yaw, new_pitch):
	view_yaw = _wrap(new_yaw)
	view_pitch = _limit(new_pitch, 89.0)
	yaw = _axis(yaw.alpha, yaw.strength, yaw.learner, view_yaw)
	pitch = _axis(pitch.alpha, pitch.strength, pitch.learner, view_pitch)
	new_target()

# Where to turn while no target is noticed. Otherwise it watches where one last was.
func look(new_yaw, new_pitch):
	yaw.planned = new_yaw
	pitch.planned = new_pitch
	tolerance = 0.0

# The next target has to be noticed afresh.
func new_target():
	seen_s = 0.0
	tolerance = 0.0
	fire = false

# alpha is the share of a request that is obeyed at once, and strength a factor on requests.
func _axis(alpha, strength, learner, angle = 0.0):
	return {"alpha": alpha, "strength": strength, "learner": learner, "angle": angle,
		"turn": 0.0, "planned": angle, "desired": 0.0, "repeats": 0, "limited": false}

func _turn(seen, offset, velocity, motion):
	var first = yaw.learner
	var second = first if shared else pitch.learner
	var noticed = _notice(seen)
	var miss = sqrt(pow(_wrap(yaw.planned - yaw.angle), 2) + pow(pitch.planned - pitch.angle, 2))
	fire = noticed and miss < tolerance and seen_s - TURN_S >= notice_s + fire_delay_s - 1e-9
	tolerance = 0.0
	if noticed:
		_plan(offset, velocity, motion)
	var across = _request(yaw, first, _wrap(yaw.planned - yaw.angle))
	var up = _request(pitch, second, pitch.planned - pitch.angle) if unlocked else 0.0
	_move(yaw, first, across, INF)
	_move(pitch, second, up, 89.0)
	if not unlocked:  # Pitch stays level until yaw is learned, and starts from yaw's weights.
		satisfactory_turns += int(_misfit(first) < 0.12)
		unlocked = satisfactory_turns >= 100 or first.frozen or first.age >= floor(decay_turns / 2.0)
		if unlocked:
			pitch.learner = first.duplicate(true)
			_rouse(pitch.learner)

# It notices a target late, and its error in placing it drifts.
func _notice(seen):
	var noticed = seen and seen_s >= notice_s - 1e-9
	hidden_s = 0.0 if seen else hidden_s + TURN_S
	seen_s = seen_s + TURN_S if seen else (0.0 if hidden_s > 0.5 else seen_s)
	if noticed and perception_error > 0.0:
		var kept = 0.0 if seen_s < notice_s + 2.0 * TURN_S - 1e-9 else exp(-TURN_S / 0.8)
		drift_across = kept * drift_across + sqrt(1.0 - kept * kept) * _normal()
		drift_up = kept * drift_up + sqrt(1.0 - kept * kept) * _normal()
	return noticed

func _plan(at, velocity, motion):
	var distance = sqrt(_dot(at, at)) + 1e-9
	var closing = _dot(motion, at) / distance
	var sweep = DEGREES * sqrt(_max(0.0, _dot(motion, motion) - closing * closing)) / distance
	var sigma = perception_error / DEGREES * (0.75 + distance / 80.0) * (1.0 + sweep / 120.0)
	var error = [-drift_across * at[1], drift_across * at[0], 0.5 * drift_up * distance]
	at = _along(_along(at, error, sigma), motion, TURN_S)
	if missile_speed > 0.0:  # |at + velocity t| = speed t, or q t^2 - 2 b t - c = 0
		var q = missile_speed * missile_speed - _dot(velocity, velocity)
		var b = _dot(at, velocity)
		var c = _dot(at, at)
		var time = (b + sqrt(b * b + q * c)) / q if q > 0.0 else sqrt(c) / missile_speed
		at = _along(at, velocity, lead * time)
	yaw.planned = DEGREES * atan2(at[1], at[0])
	pitch.planned = DEGREES * atan2(at[2], sqrt(at[0] * at[0] + at[1] * at[1]))
	tolerance = DEGREES * slack / (sqrt(_dot(at, at)) + slack)

func _request(axis, l, wanted):
	var desired = _limit(wanted, _min(45.0, turn_speed * TURN_S))
	var request = desired + correction * (_corrected(l, desired, axis.turn) - desired)
	var left = 0.0 if l.frozen else 1.0 - l.age / (0.75 * decay_turns)
	var reach = explore * left * _min(1.0, _misfit(l) / 0.16)
	if reach > 0.0:  # Early in a lesson it adds random turns, to have something to learn from.
		var lost = axis.limited or abs(axis.turn) > 180.0  # It recovers without its weights.
		request = (desired if lost else request) + _uniform(-reach, reach)
		axis.repeats = 0
	axis.repeats = axis.repeats + 1 if desired == axis.desired else 0
	axis.desired = desired
	return request

# turn = alpha * friction(u) * gain(u) * u + (1 - alpha) * last turn, as far as the limit
func _move(axis, l, u, limit):
	var friction = 1.0 if abs(u) < 1e-9 else 1.0 + noise * cos(0.217 * u * u + 342.0 / u)
	var gain = axis.strength * (0.4 + 1.2 * (u * u) / (u * u + 900.0) if ballistic else 1.0)
	var last = axis.turn
	var turn = axis.alpha * (friction * gain * u) + (1.0 - axis.alpha) * last
	var reached = _limit(axis.angle + turn, limit)
	axis.limited = abs(axis.angle + turn) > limit
	axis.turn = reached - axis.angle if axis.limited else turn
	axis.angle = _wrap(reached)
	if not axis.limited and u != 0.0 and axis.repeats <= 20 and not l.diverged:
		_learn(l, u, turn, last)

func _corrected(l, turn, last):
	var x = [turn / 45.0, last / 45.0 if previous_turn else 0.0, 1.0]
	return _limit(45.0 * _dot(l.weights, x), 1e6)

func _misfit(l):
	return sqrt(l.error_power / l.target_power) if l.target_power > 0.0 else 1.0

# Had it desired the turn that was really made, its request would have been exactly right.
func _learn(l, request, turn, last):
	var answer = _corrected(l, turn, last)
	if _rings(l, request - answer, request, last) and wake and (l.frozen or rule == Rule.RLS):
		_rouse(l)
	if l.frozen:
		return
	var x = [turn / 45.0, last / 45.0 if previous_turn else 0.0, 1.0]
	var target = request / 45.0
	var error = target - answer / 45.0
	l.error_power += 0.05 * (error * error - l.error_power)
	l.target_power += 0.05 * (target * target - l.target_power)
	if rule == Rule.RLS:
		_rls_step(l, x, error, 0.07 * 0.07 * (target * target + l.target_power) + 1e-10)
	else:
		l.weights = _along(l.weights, x, _delta_step(l, x) * error)
	l.age += 1
	l.diverged = not abs(_dot(l.weights, [1.0, -1.0, 1.0])) < 1e6
	l.frozen = l.diverged or (decay != Decay.NONE and l.age >= decay_turns)
	if l.diverged:
		l.weights = [1.0, 0.0, 0.0]  # Requests now pass through.

func _delta_step(l, x):
	var progress = float(l.age) / decay_turns
	var step = rate * pow(1.0 * final_rate / rate, progress) if decay == Decay.EXPONENTIAL else rate
	step += (final_rate - rate) * progress if decay == Decay.LINEAR else 0.0
	var exact = 1.0 / _dot(x, x)  # A longer step overshoots this pair.
	step *= exact if rule == Rule.NLMS else 1.0
	return _min(step, exact) if cap_step else step

# P -= P x x' P / (r + x' P x);  w += error P x / (r + x' P x)
func _rls_step(l, x, error, variance):
	var spread = [_dot(l.covariance[0], x), _dot(l.covariance[1], x), _dot(l.covariance[2], x)]
	var share = 1.0 / (variance + _dot(x, spread))
	for i in 3:
		for j in 3:
			l.covariance[i][j] -= spread[i] * spread[j] * share
	l.weights = _along(l.weights, spread, error * share)

# Whether errors that friction cannot explain have lasted, as when the body has changed.
func _rings(l, error, request, last):
	l.alarm_turns += 1
	l.largest_request = _max(l.largest_request, abs(request))
	var usual = 0.15 * abs(request) + 0.1 * abs(last) + _min(1.0, 0.05 * l.largest_request)
	l.alarm_level += (float(abs(error) > usual) - l.alarm_level) / _min(l.alarm_turns, 50.0)
	l.calmest = _min(l.calmest, l.alarm_level) if l.alarm_turns >= 20 else l.calmest
	return l.alarm_level > 0.05 + 3.0 * l.calmest

# Start the schedule again, from the present weights.
func _rouse(l):
	var fresh = {"age": 0, "frozen": false, "diverged": false, "alarm_turns": 0, "alarm_level": 0.0,
		"calmest": 1.0, "largest_request": 0.0,
		"covariance": [[25.0, 0.0, 0.0], [0.0, 25.0, 0.0], [0.0, 0.0, 25.0]]}
	for key in fresh:
		l[key] = fresh[key]

func _uniform(low, high):  # xoshiro128**
	var mixed = (rng[1] * 5) & WORD
	var word = (((mixed << 7) | (mixed >> 25)) * 9) & WORD
	var c = rng[2] ^ rng[0]
	var d = rng[3] ^ rng[1]
	rng = [rng[0] ^ d, rng[1] ^ c, c ^ ((rng[1] << 9) & WORD), ((d << 11) | (d >> 21)) & WORD]
	return low + (high - low) * ((word + 0.5) / 4294967296.0)

func _normal():
	var radius = sqrt(-2.0 * log(_uniform(0.0, 1.0)))
	return radius * cos(_uniform(0.0, TAU))

# Godot 3's own min, max and clamp round to single precision.
func _min(a, b):
	return a if a < b else b

func _max(a, b):
	return a if a > b else b

func _limit(value, limit):
	return _max(-limit, _min(limit, value))

func _wrap(angle):
	return angle - 360.0 * floor((angle + 180.0) / 360.0)

func _dot(u, v):
	return u[0] * v[0] + u[1] * v[1] + u[2] * v[2]

func _along(start, step, times):
	return [start[0] + times * step[0], start[1] + times * step[1], start[2] + times * step[2]]

func _from_godot(v):
	return [-v.z, -v.x, v.y]
