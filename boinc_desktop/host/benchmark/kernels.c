/* The timed loops. Each takes a number of rounds and returns a value that depends on all of them.

   whetstone() follows H. J. Curnow and B. A. Wichmann, "A synthetic benchmark" (1976), in double
   precision. With their loop weights, one round stands for 100,000 Whetstone instructions. */

#include <math.h>
#include <stdint.h>

#define APART __attribute__((noinline))
#define TIMES(n) for (int turn = 0; turn < (n); turn++)

/* The compiler cannot know these, so it cannot work the answers out in advance. */
static volatile double seed = 1.0;
static volatile int one = 1;

static const double T = 0.499975, T1 = 0.50025, T2 = 2.0;

static inline void mix(double *e, double last_factor) {
    e[0] = (e[0] + e[1] + e[2] - e[3]) * T;
    e[1] = (e[0] + e[1] - e[2] + e[3]) * T;
    e[2] = (e[0] - e[1] + e[2] + e[3]) * T;
    e[3] = (e[1] - e[0] + e[2] + e[3]) * last_factor;
}

static APART void mix_parameter(double *e) { TIMES(6) mix(e, 1 / T2); }

static double arrays(void) {
    double e[4] = {seed, -seed, -seed, -seed};
    TIMES(12) mix(e, T);
    TIMES(14) mix_parameter(e);
    return e[3];
}

static int jumps(void) {
    int j = one;
    TIMES(345) {
        j = j == one ? 2 : 3;
        j = j > 2 ? 0 : 1;
        j = j < 1;
    }
    return j;
}

static double integers(void) {
    int j = one, k = 2 * one, l = 3 * one;
    volatile double e[2];
    TIMES(210) {
        j = j * (k - j) * (l - k);
        k = l * k - (l - j) * k;
        l = (l - k) * (k + j);
        e[l - 2] = j + k + l;
        e[k - 2] = j * k * l;
    }
    return e[0] + e[1];
}

static double bend(double a, double b) {
    return T * atan(T2 * sin(a) * cos(a) / (cos(a + b) + cos(a - b) - 1));
}

static double trigonometry(void) {
    double x = seed / 2, y = seed / 2;
    TIMES(32) {
        x = bend(x, y);
        y = bend(y, x);
    }
    return x + y;
}

static APART void blend(double x, double y, volatile double *z) {
    x = T * (x + y);
    y = T * (x + y);
    *z = (x + y) / T2;
}

static double calls(void) {
    volatile double z = 0;
    TIMES(899) blend(seed, seed, &z);
    return z;
}

static APART void rotate(volatile double *e, int j, int k, int l) {
    e[j] = e[k];
    e[k] = e[l];
    e[l] = e[j];
}

static double references(void) {
    volatile double e[3] = {1, 2, 3};
    int k = one;
    TIMES(616) rotate(e, k - 1, k, k + 1);
    return e[2];
}

static double functions(void) {
    double x = 0.75 * seed;
    TIMES(93) x = sqrt(exp(log(x) / T1));
    return x;
}

double whetstone(int rounds) {
    double sum = 0;
    TIMES(rounds)
        sum += arrays() + jumps() + integers() + trigonometry() + calls() + references() + functions();
    return sum;
}

/* One round is 100,000 operations: 3,125 turns of four generators, eight operations each. */
#define STEP(x, y) x ^= x << 13, x ^= x >> 7, x ^= x << 17, y += x & 255

double integer_mix(int rounds) {
    uint64_t a = one, b = a + 1, c = a + 2, d = a + 3, sum = 0;
    TIMES(rounds) TIMES(3125) STEP(a, sum), STEP(b, sum), STEP(c, sum), STEP(d, sum);
    return (double)sum;
}
