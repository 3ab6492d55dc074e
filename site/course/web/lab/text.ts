import { inPageLanguage } from "../common/language";

export const TEXT = inPageLanguage({
  en: {
    settings: {
      layers: "Hidden layers",
      units: "Neurons per layer",
      activation: "Activation",
      dropout: "Dropout",
      divisor: "Pixel values",
      learningRate: "Learning rate",
      batchSize: "Batch size",
      epochs: "Epochs",
      digits: "Images",
    },
    betweenSentences: " ",
    train: "Train",
    stop: "Stop",
    views: "What to show",
    code: "Keras code",
    curves: "Curves",
    tryIt: "Try it",
    yours: "Your network",
    noCurves: "Press Train, and the curves grow here.",
    noNetwork: "Train a network first. Then it reads what you draw here.",
    epoch: "Epoch",
    loss: "Loss",
    logLoss: "Loss (log scale)",
    accuracy: "Accuracy",
    training: "training",
    validation: "validation",
    chart: (measure: string) => `${measure} in each epoch, on training and validation images`,
    lastRun: "The last run: ",
    ready: (megabytes: string) =>
      `Choose a design and press Train. These images are a download of about ${megabytes} MB.`,
    downloading: (share: string) => `Downloading… ${share}`,
    running: (epoch: number, epochs: number, loss: string, accuracy: string) =>
      `Epoch ${epoch} of ${epochs}: loss ${loss}, accuracy ${accuracy}`,
    finished: (accuracy: string, seconds: string) =>
      `Validation accuracy ${accuracy}, after ${seconds}\u00a0s.`,
    previous: (accuracy: string) => `The run before: ${accuracy}.`,
    stopped: "Stopped.",
    stoppedAt: (epoch: number, accuracy: string) =>
      `Stopped. Validation accuracy after epoch ${epoch}: ${accuracy}.`,
    overflowed:
      "Training diverged: each step overshot by more than the last, until the loss was no longer a number.",
    exploded: (first: string, peak: string) =>
      `Training diverged: the steps overshot, the loss leapt from ${first} to ${peak}, and the network has not recovered.`,
    lowerRate: "Lower the learning rate.",
    lowerRateOrScale: "Lower the learning rate, or scale the pixels to 0–1.",
    stalled:
      "That is little better than guessing. Try another learning rate or activation, fewer layers or smaller batches.",
    overfitted: (epoch: number) =>
      `Validation loss was lowest after epoch ${epoch}, but training loss kept falling: overfitting. Try more images or dropout.`,
  },
  zh: {
    settings: {
      layers: "隱藏層數",
      units: "每層神經元",
      activation: "激勵函數",
      dropout: "Dropout",
      divisor: "像素值",
      learningRate: "學習率",
      batchSize: "批次大小",
      epochs: "訓練週期",
      digits: "圖片張數",
    },
    betweenSentences: "",
    train: "開始訓練",
    stop: "停止",
    views: "顯示的內容",
    code: "Keras 程式",
    curves: "學習曲線",
    tryIt: "手寫試試",
    yours: "你的網路",
    noCurves: "按下「開始訓練」，曲線就會出現在這裡。",
    noNetwork: "先訓練一個網路，再來這裡寫數字給它認。",
    epoch: "訓練週期",
    loss: "損失",
    logLoss: "損失（對數刻度）",
    accuracy: "準確率",
    training: "訓練",
    validation: "驗證",
    chart: (measure: string) => `每個訓練週期的${measure}，分為訓練集與驗證集`,
    lastRun: "上一次訓練：",
    ready: (megabytes: string) => `選好設定後按「開始訓練」。這些圖片約需下載 ${megabytes} MB。`,
    downloading: (share: string) => `下載中… ${share}`,
    running: (epoch: number, epochs: number, loss: string, accuracy: string) =>
      `第 ${epoch}／${epochs} 個週期：損失 ${loss}，準確率 ${accuracy}`,
    finished: (accuracy: string, seconds: string) => `驗證準確率 ${accuracy}，花了 ${seconds} 秒。`,
    previous: (accuracy: string) => `上一次是 ${accuracy}。`,
    stopped: "已停止。",
    stoppedAt: (epoch: number, accuracy: string) =>
      `已停止。第 ${epoch} 個週期結束時，驗證準確率是 ${accuracy}。`,
    overflowed: "訓練發散了：每一步都跨過頭，而且愈跨愈遠，最後損失大到算不出來。",
    exploded: (first: string, peak: string) =>
      `訓練發散了：步伐太大，損失從 ${first} 暴增到 ${peak}，網路到最後都沒有恢復。`,
    lowerRate: "請調低學習率。",
    lowerRateOrScale: "請調低學習率，或把像素值縮放到 0–1。",
    stalled: "這跟亂猜差不多。試試別的學習率或激勵函數，或是減少層數、縮小批次。",
    overfitted: (epoch: number) =>
      `驗證損失在第 ${epoch} 個週期最低，之後訓練損失卻繼續下降，這就是過度擬合。試試增加圖片或 Dropout。`,
  },
});
