//! Where the hero goes and what the camera sees. Only `+ − × ÷ √` and libm are used, so every platform agrees.

use halfgrid_schemas::Num;
use halfgrid_schemas::pack::Wall;

use super::{Frame, Happening, Input, Interruption, Point};

fn between(from: Point, to: Point) -> Point {
    Point { x: to.x - from.x, y: to.y - from.y }
}

fn length(way: Point) -> f64 {
    (way.x * way.x + way.y * way.y).sqrt()
}

fn crosses(from: Point, to: Point, wall: &Wall) -> bool {
    let turn = |a: Point, b: Point, c: Point| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    let start = wall.start.into();
    let end = wall.end.into();
    let before = turn(start, end, from);
    let after = turn(start, end, to);
    before != 0.0 && before * after <= 0.0 && turn(from, to, start) * turn(from, to, end) <= 0.0
}

impl Frame<'_> {
    pub(super) fn distance(&self, enemy: usize) -> f64 {
        length(between(self.arena.hero.at, self.arena.enemies[enemy].at))
    }

    /// The nearest living enemy that `counts`.
    pub(super) fn nearest(&self, counts: impl Fn(usize) -> bool) -> Option<usize> {
        let living = (0..self.arena.enemies.len()).filter(|&enemy| self.arena.enemies[enemy].hp > 0 && counts(enemy));
        living.min_by(|&a, &b| self.distance(a).total_cmp(&self.distance(b)))
    }

    pub(super) fn in_view(&self, enemy: usize) -> bool {
        let hero = &self.arena.hero;
        let way = between(self.arena.hero.at, self.arena.enemies[enemy].at);
        way.x * hero.facing.x + way.y * hero.facing.y
            >= length(way) * libm::cos(self.style.view_degrees.to_radians() / 2.0) - 1e-9
    }

    pub(super) fn face(&mut self, enemy: usize) {
        let way = between(self.arena.hero.at, self.arena.enemies[enemy].at);
        if length(way) > 0.0 {
            self.arena.hero.facing = Point { x: way.x / length(way), y: way.y / length(way) };
        }
    }

    pub(super) fn heading(&self, direction: Input) -> Point {
        let Point { x, y } = self.arena.hero.facing;
        match direction {
            Input::Left | Input::TurnLeft => Point { x: -y, y: x },
            Input::Right | Input::TurnRight => Point { x: y, y: -x },
            Input::Back => Point { x: -x, y: -y },
            _ => Point { x, y },
        }
    }

    /// The inputs that work whatever the charge is doing.
    pub(super) fn steer(&mut self, input: Input) {
        let now = self.now;
        let hero = &self.arena.hero;
        match input {
            Input::Left | Input::Right | Input::Forward | Input::Back => self.arena.hero.moving = Some(input),
            Input::Stop => {
                self.arena.hero.moving = None;
                self.stop_drift(Interruption::LetGo);
            }
            Input::TurnLeft | Input::TurnRight if !hero.locked_on => self.arena.hero.facing = self.heading(input),
            Input::LockOn => {
                self.arena.hero.locked_on ^= true;
                self.follow_lock();
            }
            Input::Dodge if now >= hero.dodging_until => {
                self.arena.hero.dodging_until = self.after(self.style.dodge_frames);
            }
            Input::Jump if now >= hero.airborne_until && hero.drift.is_none() => {
                self.arena.hero.airborne_until = self.after(self.style.jump_frames);
                self.emit(Happening::Jumped { until: self.arena.hero.airborne_until });
            }
            _ => {}
        }
    }

    fn follow_lock(&mut self) {
        if let Some(enemy) = self.nearest(|_| self.arena.hero.locked_on) {
            self.face(enemy);
        }
    }

    pub(super) fn stop_drift(&mut self, cause: Interruption) {
        if let Some(drift) = self.arena.hero.drift.take() {
            self.arena.hero.moving = None;
            self.emit(Happening::DriftStopped { by: cause.words(), cause, metres: drift.metres });
        }
    }

    /// Moves the hero unless a wall is in the way.
    fn go(&mut self, heading: Point, metres: f64) -> bool {
        let from = self.arena.hero.at;
        let to = Point { x: from.x + heading.x * metres, y: from.y + heading.y * metres };
        let free = !self.drill.walls.iter().any(|wall| crosses(from, to, wall));
        if free {
            self.arena.hero.at = to;
            self.follow_lock();
        }
        free
    }

    pub(super) fn move_hero(&mut self) {
        if self.arena.hero.drift.is_some_and(|drift| self.now - drift.since >= self.style.drift_frames) {
            self.stop_drift(Interruption::End);
        }
        let speed = Num::from(self.style.drift_speed);
        match (self.arena.hero.drift, self.arena.hero.moving) {
            (Some(mut drift), _) => {
                // A wall stops the movement alone: the drift's frames, invulnerable ones too, run on.
                if !self.go(drift.heading, speed.to_f64()) {
                    return;
                }
                drift.metres += speed;
                let earned = drift.metres.checked_div(self.style.scan_metres.into()).unwrap_or_default().floor();
                for _ in (drift.scans..earned).take(self.arena.enemies.len()).filter(|_| drift.scanning) {
                    self.scan();
                }
                drift.scans = earned;
                self.arena.hero.drift = Some(drift);
            }
            (None, Some(direction)) => _ = self.go(self.heading(direction), self.style.walk_speed),
            (None, None) => {}
        }
    }

    fn scan(&mut self) {
        let enemies = &self.arena.enemies;
        let exposed = enemies.iter().filter(|enemy| enemy.hp > 0 && enemy.exposed.is_some()).count();
        let open = |enemy: usize| {
            enemies[enemy].exposed.is_none() && !self.drill.enemies[enemy].parts.is_empty() && self.in_view(enemy)
        };
        let Some(index) = self.nearest(open).filter(|_| exposed < self.style.scan_parts as usize) else { return };
        let parts = &self.drill.enemies[index].parts;
        let until = self.after(self.style.scan_frames);
        let enemy = &mut self.arena.enemies[index];
        let part = self.names.copy(&parts[enemy.scanned % parts.len()]);
        enemy.exposed = Some((self.names.copy(&part), until));
        enemy.scanned += 1;
        self.emit(Happening::Exposed { enemy: self.id(index), part, until });
    }
}
