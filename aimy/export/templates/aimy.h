/* A bot's aim, exported by Aimy $version. C99 or C++; include it, and link with -lm.
 *
 *     Aimy aim;
 *     aimy_init(&aim, number);                       once; give each bot its own number
 *     aimy_update(&aim, seconds, &offset, velocity); each frame; NULL if the target is unseen
 *     aim.view_yaw, aim.view_pitch, aim.fire         where to look, and the trigger
 *
 * Axes: right-handed with z up, as in Quake. Yaw 0 looks along +x and 90 along +y. Pitch grows
 * upward, so negate it for Quake's own. Degrees, seconds, and metres unless units_a_metre is set.
 * It decides 20 turns a second at any frame rate. Its view turns with friction and momentum, and
 * a perceptron on each axis learns what to request in order to cancel them. */
#ifndef AIMY_H
#define AIMY_H
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define AIMY_TURN_S 0.05
#define AIMY_DEGREES (180 / 3.141592653589793)

typedef struct { double x, y, z; } AimyVec;
typedef enum { AIMY_DELTA, AIMY_NLMS, AIMY_RLS } AimyRule;
typedef enum { AIMY_EXPONENTIAL, AIMY_LINEAR, AIMY_NONE } AimyDecay;

typedef struct {
    double weights[3]; /* on the desired turn, the previous turn and 1, in units of 45 degrees */
    double covariance[3][3];
    int age; bool frozen, diverged;
    double error_power, target_power;
    double alarm_turns, alarm_level, calmest, largest_request;
} AimyLearner;

typedef struct {
    double alpha, strength; /* the share of a request obeyed at once, and a factor on requests */
    double angle, turn, planned, desired;
    int repeats; bool limited;
    AimyLearner learner;
} AimyAxis;

typedef struct {
    double view_yaw, view_pitch; bool fire;
    /* Yours to change at any time; aimy_init says what each means. */
    double units_a_metre, missile_speed, slack; AimyVec own_velocity;
    double notice_s, fire_delay_s, turn_speed, perception_error, lead, correction;
    double noise; bool ballistic;
    AimyRule rule; AimyDecay decay; double rate, final_rate, explore; int decay_turns;
    bool wake, cap_step, previous_turn, shared;
    /* Its own. */
    AimyAxis yaw, pitch;
    int satisfactory_turns; bool unlocked; uint32_t rng[4];
    double left_s, seen_s, hidden_s, drift_across, drift_up, tolerance;
} Aimy;

static inline void aimy_init(Aimy *a, uint32_t number) {
    const AimyLearner yaw = {{$yaw_weights},
        {{$yaw_covariance_0},
         {$yaw_covariance_1},
         {$yaw_covariance_2}},
        $yaw_age, $yaw_frozen, $yaw_diverged, $yaw_error_power, $yaw_target_power,
        $yaw_alarm_turns, $yaw_alarm_level, $yaw_alarm_calmest, $yaw_alarm_largest_request};
    const AimyLearner pitch = {{$pitch_weights},
        {{$pitch_covariance_0},
         {$pitch_covariance_1},
         {$pitch_covariance_2}},
        $pitch_age, $pitch_frozen, $pitch_diverged, $pitch_error_power, $pitch_target_power,
        $pitch_alarm_turns, $pitch_alarm_level, $pitch_alarm_calmest, $pitch_alarm_largest_request};
    const uint32_t rng[4] = {$rng};
    memset(a, 0, sizeof *a);
    a->units_a_metre = 1; /* of offsets, velocities and missile_speed: 32 for Quake */
    a->missile_speed = $missile_speed; /* 0 hits at once */
    a->slack = 0.315; /* it fires when a shot would pass this near its plan, in metres */
    a->notice_s = $notice_s; /* from sight of a target to reacting */
    a->fire_delay_s = $fire_delay_s; /* from then until it may fire */
    a->turn_speed = $turn_speed; /* the fastest that it tries, in degrees a second */
    a->perception_error = $perception_error; /* in degrees, for a still target 20 m off */
    a->lead = $lead; /* share of the right lead that it gives a missile */
    a->correction = $correction; /* share of the learned correction that it uses */
    a->noise = $noise; a->ballistic = $ballistic;
    a->yaw.alpha = $yaw_alpha; a->yaw.strength = $yaw_strength; a->yaw.learner = yaw;
    a->pitch.alpha = $pitch_alpha; a->pitch.strength = $pitch_strength; a->pitch.learner = pitch;
    a->rule = AIMY_$rule; a->rate = $rate; a->final_rate = $final_rate;
    a->decay = AIMY_$decay; a->decay_turns = $decay_turns; a->explore = $explore;
    a->wake = $wake; /* learn again when the body has changed */
    a->cap_step = $cap_step; a->previous_turn = $previous_turn; a->shared = $shared;
    a->satisfactory_turns = $satisfactory_turns; a->unlocked = $unlocked;
    for (int i = 0; i < 4; i++) a->rng[i] = rng[i] + (number * 1812433253u) * (uint32_t)(i + 1);
}

/* ---- Arithmetic ---- */
static inline double aimy_clamp(double v, double limit) { return fmax(-limit, fmin(limit, v)); }
static inline double aimy_wrap(double angle) { return angle - 360 * floor((angle + 180) / 360); }
static inline double aimy_dot(AimyVec u, AimyVec v) { return u.x * v.x + u.y * v.y + u.z * v.z; }
static inline AimyVec aimy_along(AimyVec start, AimyVec step, double times) {
    AimyVec end = {start.x + times * step.x, start.y + times * step.y, start.z + times * step.z};
    return end;
}
static inline double aimy_uniform(Aimy *a, double low, double high) { /* xoshiro128** */
    uint32_t *s = a->rng, mixed = s[1] * 5, word = (mixed << 7 | mixed >> 25) * 9, up = s[1] << 9;
    s[2] ^= s[0]; s[3] ^= s[1]; s[1] ^= s[2]; s[0] ^= s[3]; s[2] ^= up;
    s[3] = s[3] << 11 | s[3] >> 21;
    return low + (high - low) * ((word + 0.5) / 4294967296.0);
}
static inline double aimy_normal(Aimy *a) {
    double radius = sqrt(-2 * log(aimy_uniform(a, 0, 1)));
    return radius * cos(aimy_uniform(a, 0, 6.283185307179586));
}

/* ---- The corrector ---- */
static inline double aimy_corrected(const Aimy *a, const AimyLearner *l, double turn, double last) {
    const double *w = l->weights, known = a->previous_turn ? last : 0;
    return aimy_clamp(45 * (w[0] * (turn / 45) + w[1] * (known / 45) + w[2]), 1e6);
}
static inline double aimy_misfit(const AimyLearner *l) {
    return l->target_power > 0 ? sqrt(l->error_power / l->target_power) : 1;
}
/* Start the schedule again, from the present weights. */
static inline void aimy_rouse(AimyLearner *l) {
    l->age = 0; l->frozen = l->diverged = false;
    l->alarm_turns = l->alarm_level = l->largest_request = 0; l->calmest = 1;
    for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) l->covariance[i][j] = i == j ? 25 : 0;
}
/* Whether errors that friction cannot explain have lasted, as when the body has changed. */
static inline bool aimy_rings(AimyLearner *l, double error, double request, double last) {
    l->alarm_turns += 1;
    l->largest_request = fmax(l->largest_request, fabs(request));
    double usual = 0.15 * fabs(request) + 0.1 * fabs(last) + fmin(1, 0.05 * l->largest_request);
    l->alarm_level += ((fabs(error) > usual ? 1 : 0) - l->alarm_level) / fmin(l->alarm_turns, 50);
    if (l->alarm_turns >= 20) l->calmest = fmin(l->calmest, l->alarm_level);
    return l->alarm_level > 0.05 + 3 * l->calmest;
}
static inline void aimy_rls_step(AimyLearner *l, const double x[3], double error, double noise) {
    double spread[3] = {0, 0, 0}, total = noise;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) spread[i] += l->covariance[i][j] * x[j];
        total += x[i] * spread[i];
    }
    for (int i = 0; i < 3; i++) { /* P -= P x x' P / (r + x' P x);  w += error P x / (r + x' P x) */
        for (int j = 0; j < 3; j++) l->covariance[i][j] -= spread[i] * spread[j] * (1 / total);
        l->weights[i] += error * spread[i] * (1 / total);
    }
}
static inline void aimy_delta_step(const Aimy *a, AimyLearner *l, const double x[3], double error) {
    double progress = (double)l->age / a->decay_turns, step = a->rate;
    if (a->decay == AIMY_EXPONENTIAL) step *= pow(a->final_rate / a->rate, progress);
    if (a->decay == AIMY_LINEAR) step += (a->final_rate - a->rate) * progress;
    double exact = 1 / (x[0] * x[0] + x[1] * x[1] + 1); /* a longer step overshoots this pair */
    if (a->rule == AIMY_NLMS) step *= exact;
    if (a->cap_step) step = fmin(step, exact);
    for (int i = 0; i < 3; i++) l->weights[i] += step * error * x[i];
}
/* Had it desired the turn that was really made, its request would have been exactly right. */
static inline void aimy_learn(Aimy *a, AimyLearner *l, double request, double turn, double last) {
    double answer = aimy_corrected(a, l, turn, last), *w = l->weights;
    bool lasting = aimy_rings(l, request - answer, request, last);
    if (lasting && a->wake && (l->frozen || a->rule == AIMY_RLS)) aimy_rouse(l);
    if (l->frozen) return;
    double x[3] = {turn / 45, a->previous_turn ? last / 45 : 0, 1};
    double target = request / 45, error = target - answer / 45;
    l->error_power += 0.05 * (error * error - l->error_power);
    l->target_power += 0.05 * (target * target - l->target_power);
    if (a->rule != AIMY_RLS) aimy_delta_step(a, l, x, error);
    else aimy_rls_step(l, x, error, 0.07 * 0.07 * (target * target + l->target_power) + 1e-10);
    l->age++;
    l->frozen = a->decay != AIMY_NONE && l->age >= a->decay_turns;
    if (fabs(w[0] - w[1] + w[2]) < 1e6) return;
    l->frozen = l->diverged = true; w[0] = 1; w[1] = w[2] = 0; /* requests now pass through */
}

/* ---- One turn ---- */
static inline double aimy_request(Aimy *a, AimyAxis *axis, const AimyLearner *l, double wanted) {
    double desired = aimy_clamp(wanted, fmin(45, a->turn_speed * AIMY_TURN_S));
    double request = desired + a->correction * (aimy_corrected(a, l, desired, axis->turn) - desired);
    double left = l->frozen ? 0 : 1 - l->age / (0.75 * a->decay_turns);
    double reach = a->explore * left * fmin(1, aimy_misfit(l) / 0.16);
    if (reach > 0) { /* early in a lesson it adds random turns, to have something to learn from */
        bool lost = axis->limited || fabs(axis->turn) > 180; /* it recovers without its weights */
        request = (lost ? desired : request) + aimy_uniform(a, -reach, reach);
        axis->repeats = 0;
    }
    axis->repeats = desired == axis->desired ? axis->repeats + 1 : 0;
    axis->desired = desired;
    return request;
}
/* turn = alpha * friction(u) * gain(u) * u + (1 - alpha) * last turn, as far as the limit */
static inline void aimy_move(Aimy *a, AimyAxis *axis, AimyLearner *l, double u, double limit) {
    double friction = fabs(u) < 1e-9 ? 1 : 1 + a->noise * cos(0.217 * u * u + 342 / u);
    double gain = axis->strength * (a->ballistic ? 0.4 + 1.2 * (u * u) / (u * u + 900) : 1);
    double last = axis->turn, turn = axis->alpha * (friction * gain * u) + (1 - axis->alpha) * last;
    double reached = aimy_clamp(axis->angle + turn, limit);
    axis->limited = fabs(axis->angle + turn) > limit;
    axis->turn = axis->limited ? reached - axis->angle : turn;
    axis->angle = aimy_wrap(reached);
    if (!axis->limited && u != 0 && axis->repeats <= 20 && !l->diverged) aimy_learn(a, l, u, turn, last);
}
/* It notices a target late, and its error in placing it drifts. */
static inline bool aimy_notice(Aimy *a, bool seen) {
    bool noticed = seen && a->seen_s >= a->notice_s - 1e-9;
    a->hidden_s = seen ? 0 : a->hidden_s + AIMY_TURN_S;
    a->seen_s = seen ? a->seen_s + AIMY_TURN_S : a->hidden_s > 0.5 ? 0 : a->seen_s;
    if (noticed && a->perception_error > 0) {
        double kept = a->seen_s < a->notice_s + 2 * AIMY_TURN_S - 1e-9 ? 0 : exp(-AIMY_TURN_S / 0.8);
        a->drift_across = kept * a->drift_across + sqrt(1 - kept * kept) * aimy_normal(a);
        a->drift_up = kept * a->drift_up + sqrt(1 - kept * kept) * aimy_normal(a);
    }
    return noticed;
}
static inline void aimy_plan(Aimy *a, AimyVec at, AimyVec velocity, AimyVec motion) {
    double range = sqrt(aimy_dot(at, at)) + 1e-9, closing = aimy_dot(motion, at) / range;
    double sweep = AIMY_DEGREES * sqrt(fmax(0, aimy_dot(motion, motion) - closing * closing)) / range;
    double sigma = a->perception_error / AIMY_DEGREES * (0.75 + range / 80) * (1 + sweep / 120);
    AimyVec error = {-a->drift_across * at.y, a->drift_across * at.x, 0.5 * a->drift_up * range};
    at = aimy_along(aimy_along(at, error, sigma), motion, AIMY_TURN_S);
    double speed = a->missile_speed / a->units_a_metre;
    if (speed > 0) { /* |at + velocity t| = speed t, or q t^2 - 2 b t - c = 0 */
        double q = speed * speed - aimy_dot(velocity, velocity);
        double b = aimy_dot(at, velocity), c = aimy_dot(at, at);
        at = aimy_along(at, velocity, a->lead * (q > 0 ? (b + sqrt(b * b + q * c)) / q : sqrt(c) / speed));
    }
    a->yaw.planned = AIMY_DEGREES * atan2(at.y, at.x);
    a->pitch.planned = AIMY_DEGREES * atan2(at.z, sqrt(at.x * at.x + at.y * at.y));
    a->tolerance = AIMY_DEGREES * a->slack / (sqrt(aimy_dot(at, at)) + a->slack);
}
static inline void aimy_turn(Aimy *a, bool seen, AimyVec offset, AimyVec velocity, AimyVec motion) {
    AimyAxis *yaw = &a->yaw, *pitch = &a->pitch;
    AimyLearner *first = &yaw->learner, *second = a->shared ? first : &pitch->learner;
    bool noticed = aimy_notice(a, seen);
    double miss = hypot(aimy_wrap(yaw->planned - yaw->angle), pitch->planned - pitch->angle);
    a->fire = noticed && miss < a->tolerance
        && a->seen_s - AIMY_TURN_S >= a->notice_s + a->fire_delay_s - 1e-9;
    a->tolerance = 0;
    if (noticed) aimy_plan(a, offset, velocity, motion);
    double across = aimy_request(a, yaw, first, aimy_wrap(yaw->planned - yaw->angle));
    double up = a->unlocked ? aimy_request(a, pitch, second, pitch->planned - pitch->angle) : 0;
    aimy_move(a, yaw, first, across, INFINITY);
    aimy_move(a, pitch, second, up, 89);
    if (a->unlocked) return; /* Pitch stays level until yaw is learned, and starts from yaw's weights. */
    a->satisfactory_turns += aimy_misfit(first) < 0.12;
    a->unlocked = a->satisfactory_turns >= 100 || first->frozen || first->age >= a->decay_turns / 2;
    if (!a->unlocked) return;
    pitch->learner = *first;
    aimy_rouse(&pitch->learner);
}

/* ---- What a game calls ---- */
/* The next target has to be noticed afresh. */
static inline void aimy_new_target(Aimy *a) { a->seen_s = a->tolerance = 0; a->fire = false; }

/* Where to turn while no target is noticed. Otherwise it watches where one last was. */
static inline void aimy_look(Aimy *a, double yaw, double pitch) {
    a->yaw.planned = yaw; a->pitch.planned = pitch; a->tolerance = 0;
}

/* Put the view somewhere, at rest, as at a spawn. */
static inline void aimy_face(Aimy *a, double yaw, double pitch) {
    a->view_yaw = a->yaw.angle = aimy_wrap(yaw);
    a->view_pitch = a->pitch.angle = aimy_clamp(pitch, 89);
    a->yaw.turn = a->pitch.turn = a->yaw.desired = a->pitch.desired = 0;
    a->yaw.repeats = a->pitch.repeats = 0; a->pitch.limited = false;
    aimy_look(a, a->view_yaw, a->view_pitch);
    aimy_new_target(a);
}

/* Let a frame pass. offset is from the bot's eye to the point to hit; velocity is the target's. */
static inline void aimy_update(Aimy *a, double seconds, const AimyVec *offset, AimyVec velocity) {
    const AimyVec zero = {0, 0, 0};
    const double metres = 1 / a->units_a_metre;
    AimyVec now = aimy_along(zero, offset ? *offset : zero, metres);
    velocity = aimy_along(zero, velocity, metres);
    AimyVec motion = aimy_along(velocity, a->own_velocity, -metres);
    bool seen = offset && aimy_dot(now, now) + aimy_dot(motion, motion) < 1e30;
    /* A turn that fell due during the frame is decided on where the target then was. */
    for (a->left_s -= seconds > 0 ? fmin(seconds, 1) : 0; a->left_s < 1e-9; a->left_s += AIMY_TURN_S)
        aimy_turn(a, seen, aimy_along(now, motion, a->left_s), velocity, motion);
    a->view_yaw = aimy_wrap(a->yaw.angle - a->left_s / AIMY_TURN_S * a->yaw.turn);
    a->view_pitch = a->pitch.angle - a->left_s / AIMY_TURN_S * a->pitch.turn;
}
#endif
