// A bot's aim, exported by Aimy $version. It needs nothing but System.
//
//     var aim = new AimyAim(number);            once; give each bot its own number
//     aim.Update(seconds, offset, velocity);    each frame; aim.Update(seconds) if it is unseen
//     aim.ViewYaw, aim.ViewPitch, aim.Fire      where to look, and the trigger
//
// Axes: Unity's, left-handed with y up. Yaw 0 looks along +z and 90 along +x, and pitch grows
// downward, so the view is Quaternion.Euler(ViewPitch, ViewYaw, 0). Degrees, metres and seconds.
// It decides 20 turns a second at any frame rate. Its view turns with friction and momentum, and
// a perceptron on each axis learns what to request in order to cancel them.
using static System.Math;

public sealed class AimyAim {
    public float ViewYaw, ViewPitch;
    public bool Fire;

    // Yours to change at any time.
    public Vec OwnVelocity;
    public double MissileSpeed = $missile_speed; // 0 hits at once
    public double Slack = 0.315; // it fires when a shot would pass this near its plan
    public double NoticeS = $notice_s; // from sight of a target to reacting
    public double FireDelayS = $fire_delay_s; // from then until it may fire
    public double TurnSpeed = $turn_speed; // the fastest that it tries, in degrees a second
    public double PerceptionError = $perception_error; // in degrees, for a still target 20 m off
    public double Lead = $lead; // share of the right lead that it gives a missile
    public double Correction = $correction; // share of the learned correction that it uses
    public double Noise = $noise, Rate = $rate, FinalRate = $final_rate, Explore = $explore;
    public Rules Rule = Rules.$rule;
    public Decays Decay = Decays.$decay;
    public int DecayTurns = $decay_turns;
    public bool Wake = $wake; // learn again when the body has changed
    public bool Ballistic = $ballistic, CapStep = $cap_step, PreviousTurn = $previous_turn, Shared = $shared;

    // Its own. In here x is ahead, y is left and z is up; yaw grows leftward and pitch upward.
    public readonly Axis Yaw = new Axis { Alpha = $yaw_alpha, Strength = $yaw_strength, Learner = {
        Weights = new[] { $yaw_weights },
        Covariance = new[,] { { $yaw_covariance_0 },
                              { $yaw_covariance_1 },
                              { $yaw_covariance_2 } },
        Age = $yaw_age, Frozen = $yaw_frozen, Diverged = $yaw_diverged,
        ErrorPower = $yaw_error_power, TargetPower = $yaw_target_power,
        AlarmTurns = $yaw_alarm_turns, AlarmLevel = $yaw_alarm_level,
        Calmest = $yaw_alarm_calmest, LargestRequest = $yaw_alarm_largest_request } };
    public readonly Axis Pitch = new Axis { Alpha = $pitch_alpha, Strength = $pitch_strength, Learner = {
        Weights = new[] { $pitch_weights },
        Covariance = new[,] { { $pitch_covariance_0 },
                              { $pitch_covariance_1 },
                              { $pitch_covariance_2 } },
        Age = $pitch_age, Frozen = $pitch_frozen, Diverged = $pitch_diverged,
        ErrorPower = $pitch_error_power, TargetPower = $pitch_target_power,
        AlarmTurns = $pitch_alarm_turns, AlarmLevel = $pitch_alarm_level,
        Calmest = $pitch_alarm_calmest, LargestRequest = $pitch_alarm_largest_request } };
    internal readonly uint[] Rng = { $rng };
    internal int SatisfactoryTurns = $satisfactory_turns;
    internal bool Unlocked = $unlocked;
    internal double LeftS, SeenS, HiddenS, DriftAcross, DriftUp, Tolerance;
    const double TurnS = 0.05, Degrees = 180 / PI;

    public AimyAim(int number = 0) {
        for (uint i = 0; i < 4; i++) Rng[i] = unchecked(Rng[i] + (uint)number * 1812433253u * (i + 1));
    }

    /// <summary>Let a frame pass. The offset is from the bot's eye to the point to hit, or null if
    /// the target is unseen. The velocity is the target's.</summary>
    public void Update(double seconds, Vec? offset = null, Vec velocity = default(Vec)) {
        Vec now = FromUnity(offset ?? default(Vec)), course = FromUnity(velocity);
        Vec motion = course.Along(FromUnity(OwnVelocity), -1);
        bool seen = offset.HasValue && now.Dot(now) + motion.Dot(motion) < 1e30;
        // A turn that fell due during the frame is decided on where the target then was.
        for (LeftS -= seconds > 0 ? Min(seconds, 1) : 0; LeftS < 1e-9; LeftS += TurnS)
            Turn(seen, now.Along(motion, LeftS), course, motion);
        ViewYaw = (float)-Wrap(Yaw.Angle - LeftS / TurnS * Yaw.Turn);
        ViewPitch = (float)-(Pitch.Angle - LeftS / TurnS * Pitch.Turn);
    }

    /// <summary>Put the view somewhere, at rest, as at a spawn.</summary>
    public void Face(double yaw, double pitch) {
        Yaw.Angle = Wrap(-yaw); Pitch.Angle = Limit(Wrap(-pitch), 89);
        ViewYaw = (float)-Yaw.Angle; ViewPitch = (float)-Pitch.Angle;
        Yaw.Turn = Pitch.Turn = Yaw.Desired = Pitch.Desired = 0;
        Yaw.Repeats = Pitch.Repeats = 0; Pitch.Limited = false;
        Look(-Yaw.Angle, -Pitch.Angle);
        NewTarget();
    }

    /// <summary>Where to turn while no target is noticed. Otherwise it watches where one last was.</summary>
    public void Look(double yaw, double pitch) { Yaw.Planned = -yaw; Pitch.Planned = -Wrap(pitch); Tolerance = 0; }

    /// <summary>The next target has to be noticed afresh.</summary>
    public void NewTarget() { SeenS = Tolerance = 0; Fire = false; }

    void Turn(bool seen, Vec offset, Vec velocity, Vec motion) {
        Learner first = Yaw.Learner, second = Shared ? first : Pitch.Learner;
        bool noticed = Notice(seen);
        double wide = Wrap(Yaw.Planned - Yaw.Angle), high = Pitch.Planned - Pitch.Angle;
        Fire = noticed && wide * wide + high * high < Tolerance * Tolerance
            && SeenS - TurnS >= NoticeS + FireDelayS - 1e-9;
        Tolerance = 0;
        if (noticed) Plan(offset, velocity, motion);
        double across = Request(Yaw, first, Wrap(Yaw.Planned - Yaw.Angle));
        double up = Unlocked ? Request(Pitch, second, Pitch.Planned - Pitch.Angle) : 0;
        Move(Yaw, first, across, double.PositiveInfinity);
        Move(Pitch, second, up, 89);
        if (Unlocked) return;
        // Pitch stays level until yaw is learned, and starts from yaw's weights.
        if (first.Misfit() < 0.12) SatisfactoryTurns++;
        Unlocked = SatisfactoryTurns >= 100 || first.Frozen || first.Age >= DecayTurns / 2;
        if (!Unlocked) return;
        first.Weights.CopyTo(Pitch.Learner.Weights, 0);
        Pitch.Learner.ErrorPower = first.ErrorPower; Pitch.Learner.TargetPower = first.TargetPower;
        Pitch.Learner.Rouse();
    }

    // It notices a target late, and its error in placing it drifts.
    bool Notice(bool seen) {
        bool noticed = seen && SeenS >= NoticeS - 1e-9;
        HiddenS = seen ? 0 : HiddenS + TurnS;
        SeenS = seen ? SeenS + TurnS : HiddenS > 0.5 ? 0 : SeenS;
        if (noticed && PerceptionError > 0) {
            double kept = SeenS < NoticeS + 2 * TurnS - 1e-9 ? 0 : Exp(-TurnS / 0.8);
            DriftAcross = kept * DriftAcross + Sqrt(1 - kept * kept) * Normal();
            DriftUp = kept * DriftUp + Sqrt(1 - kept * kept) * Normal();
        }
        return noticed;
    }

    void Plan(Vec at, Vec velocity, Vec motion) {
        double range = Sqrt(at.Dot(at)) + 1e-9, closing = motion.Dot(at) / range;
        double sweep = Degrees * Sqrt(Max(0, motion.Dot(motion) - closing * closing)) / range;
        double sigma = PerceptionError / Degrees * (0.75 + range / 80) * (1 + sweep / 120);
        var error = new Vec(-DriftAcross * at.Y, DriftAcross * at.X, 0.5 * DriftUp * range);
        at = at.Along(error, sigma).Along(motion, TurnS);
        if (MissileSpeed > 0) { // |at + velocity t| = speed t, or q t^2 - 2 b t - c = 0
            double q = MissileSpeed * MissileSpeed - velocity.Dot(velocity), b = at.Dot(velocity), c = at.Dot(at);
            at = at.Along(velocity, Lead * (q > 0 ? (b + Sqrt(b * b + q * c)) / q : Sqrt(c) / MissileSpeed));
        }
        Yaw.Planned = Degrees * Atan2(at.Y, at.X);
        Pitch.Planned = Degrees * Atan2(at.Z, Sqrt(at.X * at.X + at.Y * at.Y));
        Tolerance = Degrees * Slack / (Sqrt(at.Dot(at)) + Slack);
    }

    double Request(Axis axis, Learner l, double wanted) {
        double desired = Limit(wanted, Min(45, TurnSpeed * TurnS));
        double request = desired + Correction * (Corrected(l, desired, axis.Turn) - desired);
        double left = l.Frozen ? 0 : 1 - l.Age / (0.75 * DecayTurns);
        double reach = Explore * left * Min(1, l.Misfit() / 0.16);
        if (reach > 0) { // Early in a lesson it adds random turns, to have something to learn from.
            bool lost = axis.Limited || Abs(axis.Turn) > 180; // It recovers without its weights.
            request = (lost ? desired : request) + Uniform(-reach, reach);
            axis.Repeats = 0;
        }
        axis.Repeats = desired == axis.Desired ? axis.Repeats + 1 : 0;
        axis.Desired = desired;
        return request;
    }

    // turn = alpha * friction(u) * gain(u) * u + (1 - alpha) * last turn, as far as the limit
    void Move(Axis axis, Learner l, double u, double limit) {
        double friction = Abs(u) < 1e-9 ? 1 : 1 + Noise * Cos(0.217 * u * u + 342 / u);
        double gain = axis.Strength * (Ballistic ? 0.4 + 1.2 * (u * u) / (u * u + 900) : 1);
        double last = axis.Turn, turn = axis.Alpha * (friction * gain * u) + (1 - axis.Alpha) * last;
        double reached = Limit(axis.Angle + turn, limit);
        axis.Limited = Abs(axis.Angle + turn) > limit;
        axis.Turn = axis.Limited ? reached - axis.Angle : turn;
        axis.Angle = Wrap(reached);
        if (!axis.Limited && u != 0 && axis.Repeats <= 20 && !l.Diverged) Learn(l, u, turn, last);
    }

    double Corrected(Learner l, double turn, double last) {
        double known = PreviousTurn ? last : 0;
        return Limit(45 * (l.Weights[0] * (turn / 45) + l.Weights[1] * (known / 45) + l.Weights[2]), 1e6);
    }

    // Had it desired the turn that was really made, its request would have been exactly right.
    void Learn(Learner l, double request, double turn, double last) {
        double answer = Corrected(l, turn, last);
        if (l.Rings(request - answer, request, last) && Wake && (l.Frozen || Rule == Rules.Rls)) l.Rouse();
        if (l.Frozen) return;
        double[] x = inputs, w = l.Weights;
        x[0] = turn / 45; x[1] = PreviousTurn ? last / 45 : 0; x[2] = 1;
        double target = request / 45, error = target - answer / 45;
        l.ErrorPower += 0.05 * (error * error - l.ErrorPower);
        l.TargetPower += 0.05 * (target * target - l.TargetPower);
        if (Rule != Rules.Rls) DeltaStep(l, x, error);
        else l.RlsStep(x, error, 0.07 * 0.07 * (target * target + l.TargetPower) + 1e-10);
        l.Age++;
        l.Frozen = Decay != Decays.None && l.Age >= DecayTurns;
        if (Abs(w[0] - w[1] + w[2]) < 1e6) return;
        l.Frozen = l.Diverged = true; w[0] = 1; w[1] = w[2] = 0; // Requests now pass through.
    }
    readonly double[] inputs = new double[3];

    void DeltaStep(Learner l, double[] x, double error) {
        double progress = (double)l.Age / DecayTurns, step = Rate;
        if (Decay == Decays.Exponential) step *= Pow(FinalRate / Rate, progress);
        if (Decay == Decays.Linear) step += (FinalRate - Rate) * progress;
        double exact = 1 / (x[0] * x[0] + x[1] * x[1] + 1); // A longer step overshoots this pair.
        if (Rule == Rules.Nlms) step *= exact;
        if (CapStep) step = Min(step, exact);
        for (int i = 0; i < 3; i++) l.Weights[i] += step * error * x[i];
    }

    double Uniform(double low, double high) { // xoshiro128**
        uint[] s = Rng;
        uint mixed = unchecked(s[1] * 5), word = unchecked((mixed << 7 | mixed >> 25) * 9), up = s[1] << 9;
        s[2] ^= s[0]; s[3] ^= s[1]; s[1] ^= s[2]; s[0] ^= s[3]; s[2] ^= up;
        s[3] = s[3] << 11 | s[3] >> 21;
        return low + (high - low) * ((word + 0.5) / 4294967296.0);
    }
    double Normal() { return Sqrt(-2 * Log(Uniform(0, 1))) * Cos(Uniform(0, 2 * PI)); }
    static double Limit(double value, double limit) { return Max(-limit, Min(limit, value)); }
    static double Wrap(double angle) { return angle - 360 * Floor((angle + 180) / 360); }
    static Vec FromUnity(Vec v) { return new Vec(v.Z, -v.X, v.Y); }

    public enum Rules { Delta, Nlms, Rls }
    public enum Decays { Exponential, Linear, None }

    public struct Vec {
        public double X, Y, Z;
        public Vec(double x, double y, double z) { X = x; Y = y; Z = z; }
        public double Dot(Vec v) { return X * v.X + Y * v.Y + Z * v.Z; }
        public Vec Along(Vec v, double times) { return new Vec(X + times * v.X, Y + times * v.Y, Z + times * v.Z); }
    }

    public sealed class Axis {
        public double Alpha, Strength; // the share of a request obeyed at once, and a factor on requests
        public readonly Learner Learner = new Learner();
        internal double Angle, Turn, Planned, Desired;
        internal int Repeats;
        internal bool Limited;
    }

    public sealed class Learner {
        public double[] Weights; // on the desired turn, the previous turn and 1, in units of 45 degrees
        public int Age;
        public bool Frozen, Diverged;
        internal double[,] Covariance;
        internal double ErrorPower, TargetPower, AlarmTurns, AlarmLevel, Calmest, LargestRequest;
        readonly double[] spread = new double[3];

        internal double Misfit() { return TargetPower > 0 ? Sqrt(ErrorPower / TargetPower) : 1; }

        // Start the schedule again, from the present weights.
        internal void Rouse() {
            Age = 0; Frozen = Diverged = false;
            AlarmTurns = AlarmLevel = LargestRequest = 0; Calmest = 1;
            for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) Covariance[i, j] = i == j ? 25 : 0;
        }

        // Whether errors that friction cannot explain have lasted, as when the body has changed.
        internal bool Rings(double error, double request, double last) {
            AlarmTurns += 1;
            LargestRequest = Max(LargestRequest, Abs(request));
            double usual = 0.15 * Abs(request) + 0.1 * Abs(last) + Min(1, 0.05 * LargestRequest);
            AlarmLevel += ((Abs(error) > usual ? 1 : 0) - AlarmLevel) / Min(AlarmTurns, 50);
            if (AlarmTurns >= 20) Calmest = Min(Calmest, AlarmLevel);
            return AlarmLevel > 0.05 + 3 * Calmest;
        }

        internal void RlsStep(double[] x, double error, double noise) {
            double total = noise;
            for (int i = 0; i < 3; i++) {
                spread[i] = Covariance[i, 0] * x[0] + Covariance[i, 1] * x[1] + Covariance[i, 2] * x[2];
                total += x[i] * spread[i];
            }
            for (int i = 0; i < 3; i++) { // P -= P x x' P / (r + x' P x);  w += error P x / (r + x' P x)
                for (int j = 0; j < 3; j++) Covariance[i, j] -= spread[i] * spread[j] * (1 / total);
                Weights[i] += error * spread[i] * (1 / total);
            }
        }
    }
}
