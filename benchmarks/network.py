"""The network that `engine.opponents.judgement` evaluates, in a form that can be fitted."""

import numpy as np


class Network:
    """One layer of rectified units beside a direct weight for each input, fitted with Adam."""

    def __init__(self, inputs: int, units: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        hidden = self.rng.normal(0, inputs**-0.5, (inputs, units))
        self.weights = [hidden, np.zeros(units), self.rng.normal(0, 0.05, units), np.zeros(inputs)]
        self._slopes = [np.zeros_like(weights) for weights in self.weights]
        self._squares = [np.zeros_like(weights) for weights in self.weights]
        self._steps = 0

    def __call__(self, inputs: np.ndarray) -> np.ndarray:
        """The output for each row of inputs."""
        hidden, bias, output, direct = self.weights
        self._inputs, self._units = inputs, np.maximum(inputs @ hidden + bias, 0)
        return self._units @ output + inputs @ direct

    def climb(self, slope: np.ndarray, rate: float) -> None:
        """Take one step that moves each of the latest outputs in the direction given."""
        inner = np.outer(slope, self.weights[2]) * (self._units > 0)
        inputs = self._inputs.T
        self._steps += 1
        for i, now in enumerate(
            [inputs @ inner, inner.sum(0), slope @ self._units, inputs @ slope]
        ):
            self._slopes[i] += 0.1 * (now - self._slopes[i])
            self._squares[i] += 0.005 * (now**2 - self._squares[i])
            mean = self._slopes[i] / (1 - 0.9**self._steps)
            spread = np.sqrt(self._squares[i] / (1 - 0.995**self._steps))
            self.weights[i] += rate * mean / (spread + 1e-8)
