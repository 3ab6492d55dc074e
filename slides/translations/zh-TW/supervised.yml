# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
translated:
  'Three nested boxes: artificial intelligence holds machine learning, which holds deep learning': 三個層層包含的方框：人工智慧包含機器學習，機器學習包含深度學習
  Artificial intelligence: 人工智慧
  'Machine learning: rules found in data': 機器學習：從資料中找出規則
  Deep learning: 深度學習
  neural networks\nwith many layers: 使用很多層的\n類神經網路
  decision\ntrees: 決策樹
  game\nsearch: 賽局搜尋
  Inputs x1 and x2 reach a neuron through weights w1 and w2, and it gives one output y: 輸入 x1、x2 經過權重 w1、w2 進入神經元，產生一個輸出 y
  sum ≥ θ ?: 總和 ≥ θ ?
  Where the neuron fires: 神經元激發的範圍
  'Orange area: output 1\nCircles: answers wanted\n\nRight: {right} / 4': 橘色區域：輸出 1\n圓點：希望的答案\n\n答對：{right} / 4
  Goal: 目標
  settings tried: 組設定全部試過
  '{name:3} at best {best} / 4': '{name:3} 最多答對 {best} / 4'
  'With no input on, the sum is 0: keep the threshold above that.': 輸入都是 0 時總和是 0，閾值要比 0 大。
  '`either` alone must reach the threshold.': 只有 `either` 激發時，總和要達到閾值。
  When `both` fires, it must pull the sum down.: '`both` 激發時，要把總和拉下來。'
  Three inputs, two hidden layers of four neurons and two outputs, each layer fully connected to the next: 三個輸入、兩個各有四顆神經元的隱藏層、兩個輸出，相鄰兩層完全相連
  input: 輸入層
  hidden: 隱藏層
  output: 輸出層
  Prepare the data, design a model, train it, then evaluate and predict: 準備資料、設計模型、訓練模型，最後評估與預測
  1  Prepare\nthe data: 1\n準備資料
  2  Design\na model: 2\n設計模型
  3  Train\nthe model: 3\n訓練模型
  4  Evaluate\nand predict: 4\n評估與預測
  '{len(train_x)} to train on, {len(valid_x)} to validate': '{len(train_x)} 張用來訓練，{len(valid_x)} 張用來驗證'
  One more point, just below 0, keeps the step upright.: 在 0 的左邊多放一個點，步階才會是垂直的。
  step: 步階函數
  weighted sum + bias: 加權總和 + 偏差值
  loss {loss(p, valid_y):.2f}, accuracy {accuracy(p, valid_y):.1%}: 損失 {loss(p, valid_y):.2f}，準確率 {accuracy(p, valid_y):.1%}
  The loss (w - 3)² has the slope 2(w - 3), and is least at 3.: 損失 (w - 3)² 的斜率是 2(w - 3)，最低點在 3。
  'Loss after ten steps: {visited[-1][1]:.3f}': 十步之後的損失：{visited[-1][1]:.3f}
  weight: 權重
  Learning rate: 學習率
  ? 'A loop: the forward pass gives a prediction, the loss compares it with the labels, backpropagation gives gradients, and the optimiser changes the weights'
  : 循環：前向傳播產生預測，損失函數拿預測和標籤比較，反向傳播算出梯度，最佳化器更新權重
  Forward pass: 前向傳播
  Loss: 損失函數
  Backpropagation: 反向傳播
  Optimiser: 最佳化器
  Pictures: 圖片
  Labels: 標籤
  prediction: 預測
  error: 誤差
  gradient: 梯度
  new weights: 新的權重
  -0.85,0.75!: -0.7,0.75!
  '{name} {pair}  all agree: {same}': '{name} {pair}  全部相符：{same}'
  epoch  loss  accuracy: '  週期  損失     準確率'
  784 pixels, two dense layers of 256 sigmoid neurons, dropout of one half, and a dense layer of 10 with softmax: 784 個像素、兩個各有 256 顆 sigmoid 神經元的密集層、比例 0.5 的 Dropout，以及 10 顆神經元的 softmax 密集層
  Input\n784: 輸入\n784
  Dense\n256\nsigmoid: 密集層\n256\nsigmoid
  Dense\n10\nsoftmax: 密集層\n10\nsoftmax
  Something is missing here.: 這裡少算了一些。
  One neuron with two inputs has two weights and one bias.: 一顆神經元、兩個輸入：兩個權重，加一個偏差值。
  Each of the 4 neurons has 3 weights and a bias of its own.: 4 顆神經元，每顆都有 3 個權重和自己的偏差值。
  Add up all the layers.: 每一層都要加進去。
  training: 訓練
  validation: 驗證
  epoch: 訓練週期（epoch）
  accuracy: 準確率
  Find the lowest validation loss, and count from 1.: 找出驗證損失最低的位置，並且從 1 數起。
  This run was still improving at its last epoch.: 這次訓練到最後一個 epoch 都還在進步。
  The loss may rise and then fall again.: 損失可能先上升，之後又降得更低。
  '{len(wrong)} wrong out of {len(answers)}': '{len(answers)} 張裡答錯 {len(wrong)} 張'
  '4 read as 9:': 把 4 看成 9：
  the model's guess: 模型的答案
  true digit: 正確答案
  in: 輸入
  out: 輸出
same:
- rounded,filled
- x₁
- × w₁
- x₂
- × w₂
- AND
- OR
- XOR
- w₁
- w₂
- θ
- digits.npz
- images
- labels
- d
- sigmoid
- ReLU
- loss
- w1
- b1
- w2
- b2
- ABCDEFG
- Dropout\n0.5
- rounded,dashed
- histories.json
- mlp
- overfit
- val_loss
- 'loss: {test_loss:.3f}, acc: {test_acc:.2%}'
- mlp.npz
- w3
- b3
- test_images
- test_labels
- guesses.npz
- cnn
- cnn_mistakes
lines:
  rankdir=LR: rankdir=LR; ranksep=0.4
  shapes, z, x_label="weighted sum + bias", y_label="output",: shapes, z, x_label="加權總和 + 偏差值", y_label="輸出",
  return descent_picture(curve, visited, "weight", "loss"): return descent_picture(curve, visited, "權重", "損失")
  epoch="epoch", accuracy="accuracy", loss="loss",: epoch="訓練週期（epoch）", accuracy="準確率", loss="損失",
