//! Runs a launch: one block after another, with a block's threads interleaved and meeting at barriers and warp operations.

use std::ptr;

use super::Result;
use super::machine::{Machine, State, Thread, coordinates};
use super::program::{Collective, Function, Lanes, Program};
use super::types::Space;
use crate::launch::{Buffers, Launch};

const BUFFER_ALIGNMENT: u64 = 256;
const BARRIERS: usize = 16;

pub fn run(program: &Program, launch: &Launch, step_limit: u64) -> Result<Buffers> {
    let mut functions = (0..program.symbols.len()).filter_map(|symbol| program.function(symbol));
    let kernel = functions.find(|function| function.is_kernel && function.name == launch.kernel);
    let kernel = kernel.ok_or_else(|| format!("there is no kernel `{}`", launch.kernel))?;
    let count = |sizes: [u32; 3]| sizes.into_iter().fold(1, u32::saturating_mul);
    if u64::from(count(launch.block)) > kernel.max_threads.unwrap_or(1024) {
        return Err("the block has more threads than the kernel allows".into());
    }
    let mut machine = Machine::new(program, launch, step_limit)?;
    let first_buffer = machine.memories[Space::Global as usize].object_count();
    pass_arguments(&mut machine, kernel)?;
    for block in 0..count(launch.grid) {
        machine.block = coordinates(block, launch.grid);
        let shared = &mut machine.memories[Space::Shared as usize];
        (0..shared.object_count()).for_each(|object| machine.garbage.fill(shared.object(object)));
        let threads = (0..count(launch.block)).map(|index| Thread::new(kernel, index, &mut machine.garbage));
        let threads = threads.collect::<Result<_>>()?;
        Block { machine: &mut machine, threads, arrived: [0; BARRIERS] }.run()?;
    }
    let global = &mut machine.memories[Space::Global as usize];
    Ok((first_buffer..global.object_count()).map(|object| global.object(object).to_vec()).collect())
}

fn pass_arguments(machine: &mut Machine, kernel: &Function) -> Result {
    let Machine { launch, memories, garbage, .. } = machine;
    let mut addresses = Vec::new();
    for argument in &launch.arguments {
        let contents = argument.contents().unwrap_or_default();
        addresses.push(memories[Space::Global as usize].store(contents, BUFFER_ALIGNMENT, garbage)?);
    }
    let parameters = launch.parameters(&addresses);
    let given: Vec<usize> = parameters.iter().map(Vec::len).collect();
    let declared: Vec<usize> = kernel.parameters.iter().map(|layout| layout.size).collect();
    if given != declared {
        return Err(format!("the kernel's parameters have sizes {declared:?}, but the launch gives {given:?}"));
    }
    for (bytes, layout) in parameters.iter().zip(&kernel.parameters) {
        memories[Space::Param as usize].store(bytes, layout.align, garbage)?;
    }
    Ok(())
}

struct Block<'m, 'p> {
    machine: &'m mut Machine<'p>,
    threads: Vec<Thread<'p>>,
    /// How many threads have passed each barrier without waiting since it last opened.
    arrived: [usize; BARRIERS],
}

impl Block<'_, '_> {
    fn run(mut self) -> Result {
        while let Some(live) = self.threads.iter().position(|thread| !matches!(thread.state, State::Exited)) {
            // Long turns expose a missing barrier, and short ones an update that is not atomic.
            for thread in &mut self.threads {
                let turn = 1 << self.machine.garbage.below(11);
                self.machine.run(thread, turn)?;
            }
            self.open_barriers()?;
            for warp in self.threads.chunks_mut(32) {
                while let Some(group) = complete_group(self.machine, warp)? {
                    exchange(self.machine, warp, group);
                }
            }
            let is_stuck = !self.threads.iter().any(|thread| matches!(thread.state, State::Ready));
            if is_stuck && let Some(waiting) = self.threads[live..].iter().find(|it| !matches!(it.state, State::Exited))
            {
                return Err(waiting.fault("deadlock: the threads that this one waits for never arrive"));
            }
        }
        Ok(())
    }

    fn open_barriers(&mut self) -> Result {
        let mut waiting: [Vec<usize>; BARRIERS] = Default::default();
        let mut needed =
            [self.threads.iter().filter(|thread| !matches!(thread.state, State::Exited)).count(); BARRIERS];
        for (index, thread) in self.threads.iter_mut().enumerate() {
            let State::AtBarrier(barrier) = thread.state else { continue };
            let number = self.machine.read(thread, barrier.number) as usize;
            let count = barrier.count.map(|count| self.machine.read(thread, count) as usize);
            if number >= BARRIERS || count.is_some_and(|count| count % 32 != 0) {
                return Err(thread.fault("the barrier's number or thread count is not valid"));
            }
            needed[number] = count.unwrap_or(needed[number]);
            if barrier.waits {
                waiting[number].push(index);
            } else {
                self.arrived[number] += 1;
                thread.state = State::Ready;
            }
        }
        for (number, waiting) in waiting.iter().enumerate() {
            if !waiting.is_empty() && waiting.len() + self.arrived[number] >= needed[number].min(self.threads.len()) {
                self.arrived[number] = 0;
                self.release(waiting)?;
            }
        }
        Ok(())
    }

    fn release(&mut self, waiting: &[usize]) -> Result {
        let mut votes = 0;
        for (place, &index) in waiting.iter().enumerate() {
            let (thread, previous) = (&self.threads[index], waiting[place.saturating_sub(1)]);
            let State::AtBarrier(barrier) = thread.state else { continue };
            let is_together = ptr::eq(thread.instruction(), self.threads[previous].instruction());
            if barrier.is_aligned && previous / 32 == index / 32 && !is_together {
                return Err(thread.fault("the threads of a warp reach an aligned barrier at different instructions"));
            }
            votes += barrier.reduction.as_ref().map_or(0, |reduction| self.machine.read(thread, reduction.vote));
        }
        for &index in waiting {
            let thread = &mut self.threads[index];
            if let State::AtBarrier(barrier) = std::mem::replace(&mut thread.state, State::Ready)
                && let Some(reduction) = &barrier.reduction
            {
                thread.write(reduction.result, (reduction.function)(votes, waiting.len() as u64));
            }
        }
        Ok(())
    }
}

fn collective<'p>(thread: &Thread<'p>) -> Option<&'p Collective> {
    if let State::AtCollective(collective) = thread.state { Some(collective) } else { None }
}

fn lanes_where(warp: &[Thread], test: impl Fn(&Thread) -> bool) -> u64 {
    warp.iter().enumerate().filter(|(_, thread)| test(thread)).map(|(lane, _)| 1 << lane).sum()
}

/// The lanes of a warp operation that has nobody left to wait for.
fn complete_group(machine: &Machine, warp: &[Thread]) -> Result<Option<u64>> {
    let meeting = |thread: &Thread| Some(machine.read(thread, collective(thread)?.members?));
    let live = lanes_where(warp, |thread| !matches!(thread.state, State::Exited));
    for (lane, thread) in warp.iter().enumerate() {
        let Some(members) = meeting(thread) else { continue };
        if members >> lane & 1 == 0 {
            return Err(thread.fault("the thread is not in its own member mask"));
        }
        let opcode = |thread| collective(thread).map(|collective| &collective.opcode);
        let is_here = |other: &Thread| {
            meeting(other) == Some(members) && collective(other).map(|it| &it.opcode) == opcode(thread)
        };
        if members & live & !lanes_where(warp, is_here) == 0 {
            return Ok(Some(members & live));
        }
    }
    // Lanes without a member mask converge as far as they can: the earliest go on once no other lane can move.
    if warp.iter().any(|thread| matches!(thread.state, State::Ready)) {
        return Ok(None);
    }
    let unsynchronised = warp.iter().filter(|thread| collective(thread).is_some_and(|it| it.members.is_none()));
    let earliest = unsynchronised.map(Thread::instruction).min_by_key(|instruction| instruction.line);
    Ok(earliest.map(|at| lanes_where(warp, |thread| collective(thread).is_some() && ptr::eq(thread.instruction(), at))))
}

fn exchange(machine: &Machine, warp: &mut [Thread], group: u64) {
    let mut lanes: Lanes = [None; 32];
    for (lane, thread) in warp.iter().enumerate().filter(|(lane, _)| group >> lane & 1 == 1) {
        lanes[lane] = collective(thread).map(|it| it.sources.map(|source| machine.read(thread, source)));
    }
    for (lane, thread) in warp.iter_mut().enumerate().filter(|(lane, _)| lanes[*lane].is_some()) {
        let Some(Collective { results, function, .. }) = collective(thread) else { continue };
        results.iter().zip(function(lane, &lanes)).for_each(|(&slot, value)| thread.write(slot, value));
        thread.state = State::Ready;
    }
}
