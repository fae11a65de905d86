"""Teaches a model to keep the inputs of its dense layers in a range that is known beforehand.

koyu can then round them to 8 bits in one pass, with no scale to find for each row.
"""

import torch

LIMIT = 4
# The gradient on a value that is out of range, for a loss that is a mean over about 15,000 tokens.
PUSH = 0.02 / 15_000
AFTER_ACTIVATION = ("fc2", "output.dense")


def grid(name):
    """The step, and the lowest and highest values. What follows GELU or ReLU is hardly ever negative."""
    if name.endswith(AFTER_ACTIVATION) and not name.endswith("attention.output.dense"):
        step, zero = LIMIT / 256, 0 if name.endswith("fc2") else 12
    else:
        step, zero = LIMIT / 128, 128
    return step, -zero * step, (255 - zero) * step


class Round(torch.autograd.Function):
    """It does not clip, so the model never comes to rely on clipping, and still runs in float32 as it is."""

    @staticmethod
    def forward(context, x, step, low, high):
        context.save_for_backward(x)
        context.range = low, high
        return (x / step).round() * step

    @staticmethod
    def backward(context, gradient):
        (x,) = context.saved_tensors
        return gradient + PUSH * (x - x.clamp(*context.range)).sign(), None, None, None


def round_input(layer, inputs):
    rounded = Round.apply(inputs[0], *layer.grid)
    return rounded if layer.training else rounded.clamp(*layer.grid[1:])


def fix_ranges(translator):
    for name, layer in translator.named_modules():
        if isinstance(layer, torch.nn.Linear) and ".layer" in name:
            layer.grid = grid(name)
            layer.register_forward_pre_hook(round_input)
