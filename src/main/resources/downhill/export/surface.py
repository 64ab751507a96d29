#if samples
def loss(point, samples=None):
    """The mean over samples (u, v), which are the training samples unless others are given."""
    u, v = (TRAIN if samples is None else samples).T
#else
def loss(point):
#end
    x, y = point
$formula


def train(point, optimizer, steps$options):
    for step in steps:
#if lr
        if lr:
            optimizer.param_groups[0]["lr"] = lr(step)
#end
        optimizer.zero_grad()
#if batch
        loss(point, TRAIN[rows_at(step, len(TRAIN), batch or len(TRAIN))]).backward()
#else
        loss(point).backward()
#end
#if noise
        draws = uniforms(purpose=$noisePurpose, index=step)
        point.grad += $noise * torch.tensor([normal(draws), normal(draws)])
#end
        optimizer.step()


def summary(name, step, point):
    result = {"name": name, "step": step, "loss": finite(loss(point))}
#if test
    result["testLoss"] = finite(loss(point, TEST))
#end
    return result | {"parameters": point.tolist()}
