"""An experiment from Downhill, repeated in PyTorch. It prints where each runner ends.

The start, the batches and every random number are Downhill's. Only rounding differs, since PyTorch
adds up in another order and has its own exp and tanh. A steady run ends within 1e-9 of Downhill's
loss. One that bounces or sits on a kink can blow that last bit up until the two part ways;
where Downhill has seen that happen, a comment below says so.
"""

#if shuffle
import functools
#end
import json
import math

import torch
#if network
from torch import nn
#end
#if network softplus
from torch.nn import functional as F
#end

torch.set_default_dtype(torch.float64)


def main():
    results = []

$runs
    print(json.dumps({"runners": results}))


$problem
#if rule


class Rule(torch.optim.Optimizer):
    """An optimizer that torch.optim lacks. It keeps one running value for each parameter."""

    def __init__(self, parameters, **settings):
        super().__init__(parameters, settings)

    @torch.no_grad()
    def step(self):
        for group in self.param_groups:
            for p in group["params"]:
                state = self.state[p]
                if not state:
                    state.update(memory=torch.zeros_like(p), step=torch.tensor(0))
                self.update(p, p.grad, state["memory"], state["step"].item(), **group)
                state["step"] += 1
#end
#if Momentum


class Momentum(Rule):
    def update(self, p, g, m, t, lr, momentum, variant, **_):
        m *= momentum
        if variant == "lecture":
            m -= lr * g
            p += m
        else:
            m += g
            p -= lr * (g + momentum * m if variant == "nesterov" else m)
#end
#if Adagrad


class Adagrad(Rule):
    def update(self, p, g, s, t, lr, eps, variant, **_):
        s += g * g
        sigma = (s / (t + 1) if variant == "lecture" else s).sqrt()
        p -= lr * g / (sigma + eps)
#end
#if RMSprop


class RMSprop(Rule):
    def update(self, p, g, v, t, lr, alpha, eps, variant, **_):
        keep = 0 if variant == "lecture" and t == 0 else alpha
        v.copy_(keep * v + (1 - keep) * g * g)
        p -= lr * g / (v.sqrt() + eps)
#end
#if Lion


class Lion(Rule):
    def update(self, p, g, m, t, lr, betas, weight_decay, **_):
        p -= lr * ((betas[0] * m + (1 - betas[0]) * g).sign() + weight_decay * p)
        m.copy_(betas[1] * m + (1 - betas[1]) * g)
#end
#if Newton


class Newton(Rule):
    def update(self, p, g, memory, t, lr, damping, **_):
        hessian = torch.autograd.functional.hessian(loss, p) + damping * torch.eye(2)
        p -= lr * torch.linalg.pinv(hessian, rtol=1e-13, hermitian=True) @ g
#end
#if edits


@torch.no_grad()
def overwrite(optimizer, values):
    """Sets parameters that were edited by hand, by their place among all of them."""
    parameters = optimizer.param_groups[0]["params"]
    theta = torch.nn.utils.parameters_to_vector(parameters)
    theta[list(values)] = torch.tensor(list(values.values()))
    torch.nn.utils.vector_to_parameters(theta, parameters)
#end
#if batch


def rows_at(step, rows, size):
    """The rows of this step's batch. An epoch's last batch may be short."""
    epoch, place = divmod(step, math.ceil(rows / size))
#if shuffle
    order = shuffled(rows, epoch) if size < rows else range(rows)
#else
    order = range(rows)
#end
    return list(order[place * size : (place + 1) * size])
#end
#if shuffle


@functools.lru_cache(maxsize=1)
def shuffled(rows, epoch):
    draws, order = uniforms(purpose=$batchesPurpose, index=epoch), list(range(rows))
    for i in range(rows):
        j = int(next(draws) * (i + 1))
        order[i], order[j] = order[j], i
    return order
#end
#if noise jitter


def normal(draws):
    """Marsaglia's polar method."""
    while True:
        u, v = 2 * next(draws) - 1, 2 * next(draws) - 1
        if 0 < (square := u * u + v * v) < 1:
            return u * math.sqrt(-2 * math.log(square) / square)
#end
#if shuffle noise jitter mirror dropout


def uniforms(purpose, index, seed=$seed):
    """Downhill's random numbers in [0, 1): SplitMix64. In work of your own, use torch.rand."""

    def mix(z):
        for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
            z %= 2**64
            z = (z ^ z >> shift) * factor
        return z

    gamma = 0x9E3779B97F4A7C15
    state = mix(mix(mix(seed + gamma) + purpose) + index * gamma)
    while True:
        state += gamma
        yield (mix(state) >> 11) / 2**53
#end


def finite(number):
    return number.item() if math.isfinite(number.item()) else None
#if network samples


def table(text):
    return torch.tensor([[float(cell) for cell in row.split()] for row in text.strip().splitlines()])


$data
#end


if __name__ == "__main__":
    main()
