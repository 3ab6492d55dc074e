import { button, element } from "../../../web/dom";
import { DIGITS_PER_FILE } from "../common/digits";
import { Notice } from "../common/notice";
import { percent } from "../common/numbers";
import type { Progress } from "../common/protocol";
import { text } from "../common/text";
import { WorkerClient } from "../common/worker-client";
import { Pad } from "../pad/pad";
import { Curves } from "./curves";
import { Form } from "./form";
import { kerasCode } from "./keras-code";
import { brief, type Verdict, verdict } from "./verdict";
import { Views } from "./views";

type State = "idle" | "downloading" | "training" | "failed" | Verdict["kind"];

const MEGABYTES_PER_FILE = 0.83;
const CANCELLED = new Error("Stopped before training began");

/** Connects the settings, the worker and the three views of a run. */
export class Lab {
  readonly element: HTMLElement;
  private readonly form = new Form(() => this.showDesign());
  private readonly code = element("pre", {
    className: "lab-code",
    role: "group",
    ariaLabel: text("lab.code"),
  });
  private readonly curves = new Curves();
  private readonly noNetwork = element("p", { className: "digits-notice" }, text("lab.noNetwork"));
  // Train and Stop are one button, so that the keyboard's focus stays on it.
  private readonly trainOrStop = button(text("lab.train"), () =>
    this.running ? this.stop() : this.train(),
  );
  private readonly notice = new Notice();
  /** The progress changes too often for a screen reader, so it is kept out of the notice. */
  private readonly progress = element("div", { className: "digits-notice" });
  private readonly worker: WorkerClient;
  private readonly pad: Pad;
  private readonly views: Views<"code" | "curves" | "pad">;
  private state: State = "idle";
  private previousAccuracy?: number;
  private summary = "";

  constructor(root: string) {
    this.worker = new WorkerClient(root, (progress) => this.showProgress(progress));
    this.pad = new Pad(root, {
      names: [text("lab.yours")],
      ask: (pixels) => this.worker.run("askTrained", pixels),
    });
    this.views = new Views(text("lab.views"), [
      { name: "code", label: text("lab.code"), content: [this.code] },
      { name: "curves", label: text("lab.curves"), content: [this.curves.element] },
      { name: "pad", label: text("lab.tryIt"), content: [this.noNetwork, this.pad.element] },
    ]);
    this.trainOrStop.classList.add("bd-primary");
    const news = element("div", { className: "lab-news" }, this.progress, this.notice.element);
    const bar = element("div", { className: "lab-bar" }, this.trainOrStop, news);
    this.element = element("div", { className: "lab" }, this.form.element, bar, this.views.element);
    this.views.show("code");
    this.enter("idle");
    this.showDesign();
  }

  private get running(): boolean {
    return this.state === "downloading" || this.state === "training";
  }

  private enter(state: State, { hasNetwork = false } = {}): void {
    this.state = state;
    this.element.dataset.state = state;
    this.trainOrStop.textContent = this.running ? text("lab.stop") : text("lab.train");
    this.form.update(this.running);
    this.progress.textContent = "";
    this.noNetwork.hidden = hasNetwork;
    this.pad.element.hidden = !hasNetwork;
    if (hasNetwork) this.pad.refresh();
  }

  private showDesign(): void {
    const settings = this.form.settings();
    this.form.update(this.running);
    this.code.textContent = kerasCode(settings);
    this.views.show("code");
    const megabytes = Math.ceil(settings.digits / DIGITS_PER_FILE) * MEGABYTES_PER_FILE;
    if (this.state === "idle")
      this.notice.say(text("lab.ready", { megabytes: megabytes.toFixed(0) }));
    else if (this.summary) this.notice.say(text("lab.lastRun", { summary: this.summary }));
  }

  private async train(): Promise<void> {
    const settings = this.form.settings();
    this.enter("downloading");
    this.summary = "";
    this.notice.say();
    this.showProgress({ downloaded: 0 });
    this.curves.show([], settings.epochs);
    this.views.show("curves");
    try {
      const run = await this.worker.run("train", settings);
      const { kind, sentences, accuracy } = verdict(run, settings, this.previousAccuracy);
      this.previousAccuracy = accuracy ?? this.previousAccuracy;
      this.curves.show(run.curves, settings.epochs);
      this.summary = sentences.reduce((first, second) =>
        text("lab.twoSentences", { first, second }),
      );
      this.notice.say(this.summary);
      this.enter(kind, { hasNetwork: run.ending !== "overflowed" });
    } catch (error) {
      this.enter(error === CANCELLED ? "stopped" : "failed");
      if (error === CANCELLED) this.notice.say(text("lab.stopped"));
      else this.notice.fail(error, () => this.train());
    }
  }

  private stop(): void {
    // Ending the worker cancels a download that hangs. During training that would lose the
    // network, so the worker is asked to stop instead.
    if (this.state === "downloading") this.worker.end(CANCELLED);
    else void this.worker.run("stop");
  }

  private showProgress(progress: Progress): void {
    if ("downloaded" in progress) {
      this.progress.textContent = text("lab.downloading", { share: percent(progress.downloaded) });
      return;
    }
    const { epochs } = this.form.settings();
    const now = progress.curves.at(-1);
    if (!now) return;
    if (this.state === "downloading") this.enter("training");
    const { loss, accuracy } = now.training;
    this.progress.textContent = text("lab.running", {
      epoch: Math.ceil(now.epoch),
      epochs,
      loss: brief(loss),
      accuracy: percent(accuracy, 1),
    });
    this.curves.show(progress.curves, epochs);
  }
}
