// Runs the editor when it has something to do, and lets it sleep otherwise.

export class Screen {
  afterFrame = () => {};
  onFailure = () => {};
  #canvas;
  #core;
  #frame = 0;
  #timer = 0;
  #failed = false;
  #fullScreen = false;

  constructor(canvas) {
    this.#canvas = canvas;
  }

  connect(core) {
    this.#core = core;
    addEventListener("resize", () => core.redraw());
    document.addEventListener("visibilitychange", () => this.tick());
    document.addEventListener("fullscreenchange", () => core.setFullScreen(!!document.fullscreenElement));
    // Without this, the browser does not give the context back.
    this.#canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.#canvas.addEventListener("webglcontextrestored", () => core.renewGraphics());
    this.#watchDensity();
  }

  wake() {
    if (document.hidden) {
      this.#sleep(0); // A hidden tab gets no animation frames, but may have work to finish.
    } else {
      this.#frame ||= requestAnimationFrame(() => this.tick());
    }
  }

  tick() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
    if (this.#failed) return;
    try {
      this.#run();
    } catch (error) {
      this.#failed = true;
      this.onFailure(error);
      throw error;
    }
  }

  #run() {
    const canvas = this.#canvas;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#core.redraw();
    }
    if (this.#core.tick(width, height, devicePixelRatio)) this.#show(this.#core.windowState());
    const patience = this.#core.patience();
    if (patience <= 0) {
      this.wake();
    } else if (patience < Infinity) {
      this.#sleep(patience);
    }
  }

  #sleep(seconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.tick(), Math.ceil(seconds * 1000));
  }

  #show(state) {
    if (document.title !== state.title) document.title = state.title;
    this.#canvas.style.cursor = state.cursor;
    if (state.fullScreen !== this.#fullScreen) {
      this.#fullScreen = state.fullScreen;
      if (state.fullScreen) {
        document.documentElement.requestFullscreen?.().catch(() => this.#core.setFullScreen(false));
      } else if (document.fullscreenElement) {
        document.exitFullscreen();
      }
    }
    this.afterFrame(state);
  }

  /** Moving to another monitor changes the density without a resize. */
  #watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      this.#core.redraw();
      this.#watchDensity();
    }, { once: true });
  }
}
