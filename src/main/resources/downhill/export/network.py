class Network(nn.Module):
#if features
    def __init__(self, widths, start, activation, criterion, features):
#else
    def __init__(self, widths, start, activation, criterion):
#end
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(widths, widths[1:]))
        self.activation = activation
        self.criterion = criterion
#if features
        self.features = features
#end
        nn.utils.vector_to_parameters(start.flatten().clone(), self.parameters())

#if dropout
    def forward(self, x, masks=None):
#else
    def forward(self, x):
#end
#if features
        x = torch.cat([family(x) for family in self.features], dim=1)
#end
#if dropout
        for i, layer in enumerate(self.layers[:-1]):
            x = self.activation(layer(x)) * (masks[i] if masks else 1)
#else
        for layer in self.layers[:-1]:
            x = self.activation(layer(x))
#end
        return self.layers[-1](x)

    def loss(self, rows):
        return self.criterion(self(rows[:, :-1]), rows[:, -1])
#if cross_entropy


def cross_entropy(logits, classes):
    return F.cross_entropy(logits, classes.long())
#end
#if squared_error


def squared_error(outputs, targets):
    return F.mse_loss(outputs[:, 0], targets)
#end
#if softmax_squared_error


def softmax_squared_error(logits, classes):
    return F.mse_loss(logits.softmax(dim=1), F.one_hot(classes.long(), logits.shape[1]).double())
#end
#if class_number_error


def class_number_error(outputs, classes):
    """One output, fitted to the class's number from 1."""
    return F.mse_loss(outputs[:, 0], classes + 1)
#end
#if products


def products(x):
    first, second = torch.triu_indices(x.shape[1], x.shape[1], offset=1)
    return x[:, first] * x[:, second]
#end


def train(model, optimizer, steps$options):
    for step in steps:
#if stopping
        if stopping and stopping.check(step):
            break
#end
#if lr
        if lr:
            optimizer.param_groups[0]["lr"] = lr(step)
#end
#if batch
        rows = TRAIN[rows_at(step, len(TRAIN), batch or len(TRAIN))]
#else
        rows = TRAIN
#end
        x, y = rows[:, :-1], rows[:, -1]
#if jitter
        x = varied(x, step, jitter, mirror)
#end
#if dropout
        loss = model.criterion(model(x, dropout and masks(model, len(x), step, dropout)), y)
#else
        loss = model.criterion(model(x), y)
#end
#if l1
        loss = loss + l1 * sum(layer.weight.abs().sum() for layer in model.layers)
#end
#if l2
        loss = loss + l2 * sum(layer.weight.square().sum() for layer in model.layers)
#end
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()


@torch.no_grad()
def summary(name, step, model):
    result = {"name": name, "step": step, "loss": finite(model.loss(TRAIN))}
#if validation
    result["validationLoss"] = finite(model.loss(VALIDATION))
#end
#if test
    result["testLoss"] = finite(model.loss(TEST))
#end
    return result | {"parameters": nn.utils.parameters_to_vector(model.parameters()).tolist()}
#if dropout


def masks(model, rows, step, rate):
    """What nn.Dropout does, with Downhill's random numbers."""
    widths = [layer.out_features for layer in model.layers[:-1]]
    draws = uniforms(purpose=$dropoutPurpose, index=step)
    chances = torch.tensor([[next(draws) for _ in range(sum(widths))] for _ in range(rows)])
    return widths and ((chances >= rate) / (1 - rate)).split(widths, dim=1)
#end
#if jitter


def varied(x, step, jitter, mirror):
    """Augmentation: each input may be mirrored in the data's own zero, and gets some noise."""
    draws, rows = uniforms(purpose=$augmentationPurpose, index=step), x.tolist()
    for row in rows:
        for i, zero in enumerate($zeros):
            if mirror and next(draws) < 0.5:
                row[i] = 2 * zero - row[i]
            if jitter:
                row[i] += jitter * normal(draws)
    return torch.tensor(rows)
#end
#if stopping


class EarlyStopping:
    def __init__(self, model, every, patience):
        self.model, self.every, self.patience = model, every, patience
        self.best, self.stopped = None, False

    @torch.no_grad()
    def check(self, step):
        """Returns to the best parameters once the validation loss has long failed to improve."""
        if step % self.every == 0 and not self.stopped:
            loss = self.model.loss(VALIDATION)
            if self.best is None or loss < self.best_loss:
                self.best = {name: value.clone() for name, value in self.model.state_dict().items()}
                self.best_loss, self.best_step = loss, step
            elif step - self.best_step >= self.patience:
                self.model.load_state_dict(self.best)
                self.stopped = True
        return self.stopped
#end
