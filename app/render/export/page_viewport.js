// Zooms and pans the map within its window. Places are in the units of the map's drawings.

class Viewport {
  constructor(pane, map, size) {
    Object.assign(this, { pane, map, size, scale: 1, dragged: false });
    this.listenForDrags();
    this.listenForPinches();
  }

  placeUnder({ clientX, clientY }) {
    const box = this.map.getBoundingClientRect();
    return [(clientX - box.left) / this.scale, (clientY - box.top) / this.scale];
  }

  middleOfPane() {
    const { left, top } = this.pane.getBoundingClientRect();
    return { clientX: left + this.pane.clientWidth / 2, clientY: top + this.pane.clientHeight / 2 };
  }

  scaleToFit([width, height]) {
    const room = this.pane.getBoundingClientRect();
    const margin = room.width > 600 ? 40 : 4;
    return Math.min((room.width - margin) / width, (room.height - margin) / height, 2.5);
  }

  /** Brings `place` under `pointer`, as far as the map's rim allows. */
  zoomTo(scale, place, pointer = null) {
    this.scale = Math.min(Math.max(scale, this.scaleToFit(this.size)), 3);
    Object.assign(this.map.style, { width: `${this.size[0] * this.scale}px`, height: `${this.size[1] * this.scale}px` });
    const now = this.placeUnder(pointer ?? this.middleOfPane());
    this.pane.scrollBy((place[0] - now[0]) * this.scale, (place[1] - now[1]) * this.scale);
  }

  zoomBy(factor, pointer = null) {
    this.zoomTo(this.scale * factor, this.placeUnder(pointer ?? this.middleOfPane()), pointer);
  }

  /** Scrolls as little as will show the place with `margin` round it. */
  reveal(place, margin) {
    const middle = this.placeUnder(this.middleOfPane());
    const [across, down] = [this.pane.clientWidth, this.pane.clientHeight].map((length, axis) => {
      const offset = (place[axis] - middle[axis]) * this.scale;
      const slack = Math.max(0, length / 2 - margin * this.scale);
      return Math.sign(offset) * Math.max(0, Math.abs(offset) - slack);
    });
    this.pane.scrollBy(across, down);
  }

  /** For a mouse or a pen; the browser pans for a finger. `dragged` stays set for the click that ends a drag. */
  listenForDrags() {
    let grip = null;
    this.map.addEventListener("pointerdown", (event) => {
      this.dragged = false;
      grip = event.pointerType === "touch" || event.button !== 0 ? null : { event, place: this.placeUnder(event) };
    });
    window.addEventListener("pointermove", (event) => {
      if (!(event.buttons & 1)) grip = null;
      if (!grip) return;
      this.dragged ||= Math.hypot(event.clientX - grip.event.clientX, event.clientY - grip.event.clientY) > 5;
      if (this.dragged) this.zoomTo(this.scale, grip.place, event);
    });
  }

  listenForPinches() {
    let grip = null;
    const pinchOf = ({ touches: [a, b] }) => ({
      clientX: (a.clientX + b.clientX) / 2,
      clientY: (a.clientY + b.clientY) / 2,
      spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
    });
    const listen = (type, listener) => this.pane.addEventListener(type, listener, { passive: false });
    listen("touchstart", (event) => {
      const pinch = event.touches.length === 2 && pinchOf(event);
      grip = pinch && { place: this.placeUnder(pinch), scalePerPixel: this.scale / pinch.spread };
    });
    listen("touchmove", (event) => {
      if (!grip || event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const pinch = pinchOf(event);
      this.zoomTo(grip.scalePerPixel * pinch.spread, grip.place, pinch);
    });
    // A pinch on a trackpad comes as the wheel with Ctrl held.
    listen("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), event);
    });
  }
}
