import { CLASSES, PIXELS } from "../common/digits";
import { type Settings, VALIDATION_SPLIT } from "../common/protocol";

/** Writes a Python program, in the lesson's style, that trains the same network as the lab. */
export function kerasCode(settings: Settings): string {
  const { layers, units, activation, dropout, divisor, digits } = settings;
  const stack = [
    `Input(shape=(${PIXELS},))`,
    ...Array<string>(layers).fill(`Dense(${units}, "${activation}")`),
    ...(dropout > 0 ? [`Dropout(rate=${dropout})`] : []),
    `Dense(${CLASSES}, "softmax")`,
  ];
  return `import keras
from keras.layers import Dense, ${dropout > 0 ? "Dropout, " : ""}Input
(images, labels), _ = keras.datasets.mnist.load_data()
x = images[:${digits}].reshape(-1, ${PIXELS})${divisor === 1 ? "" : ` / ${divisor}`}
y = keras.utils.to_categorical(labels[:${digits}])
model = keras.Sequential()
${stack.map((layer) => `model.add(${layer})`).join("\n")}
sgd = keras.optimizers.SGD(learning_rate=${settings.learningRate})
model.compile(sgd, "categorical_crossentropy", metrics=["acc"])
model.fit(x, y, batch_size=${settings.batchSize}, epochs=${settings.epochs}, validation_split=${VALIDATION_SPLIT})`;
}
