//! Functions of any size in the shapes that make compilers quadratic, or overflow their stacks.

use std::fmt::Write;

/// Writes the body of a function with about so many instructions.
type Body = fn(&mut String, usize) -> std::fmt::Result;

/// A way to grow a function.
#[derive(Clone, Copy)]
pub struct Shape {
    /// A word for reports.
    pub name: &'static str,
    body: Body,
}

/// Every shape.
pub const SHAPES: [Shape; 12] = [
    Shape { name: "chain", body: chain },
    Shape { name: "one-pointer", body: one_pointer },
    Shape { name: "one-value", body: one_value },
    Shape { name: "diamonds", body: diamonds },
    Shape { name: "one-exit", body: one_exit },
    Shape { name: "switch", body: switch },
    Shape { name: "nested-loops", body: nested_loops },
    Shape { name: "tangle", body: tangle },
    Shape { name: "loop-phis", body: loop_phis },
    Shape { name: "dominoes", body: dominoes },
    Shape { name: "allocas", body: allocas },
    Shape { name: "narrow-chain", body: narrow_chain },
];

impl Shape {
    /// A module whose one kernel has about `instructions` instructions.
    pub fn module(self, instructions: usize) -> String {
        let mut text = "define ptx_kernel void @shape(ptr %p, i32 %v0) {\nentry:\n".to_owned();
        (self.body)(&mut text, instructions).expect("a string takes any text");
        text + "  ret void\n}\n"
    }
}

fn chain(out: &mut String, size: usize) -> std::fmt::Result {
    for n in 0..size {
        let operation = ["add", "xor", "mul", "and", "sub", "or"][n % 6];
        writeln!(out, "  %v{} = {operation} i32 %v{n}, %v{}", n + 1, n / 2)?;
    }
    writeln!(out, "  store i32 %v{size}, ptr %p")
}

fn narrow_chain(out: &mut String, size: usize) -> std::fmt::Result {
    writeln!(out, "  %b0 = trunc i32 %v0 to i8")?;
    for n in 0..size {
        let operation = ["add", "udiv", "xor", "ashr"][n % 4];
        let other = if n % 2 == 0 { format!("%b{}", n / 2) } else { "3".to_owned() };
        writeln!(out, "  %b{} = {operation} i8 %b{n}, {other}", n + 1)?;
    }
    writeln!(out, "  store i8 %b{size}, ptr %p")
}

fn one_pointer(out: &mut String, size: usize) -> std::fmt::Result {
    for n in 0..size / 4 {
        writeln!(out, "  %p{n} = getelementptr inbounds i32, ptr %p, i64 {}", n * 7 % size)?;
        writeln!(out, "  %l{n} = load i32, ptr %p{n}, align 4\n  %v{} = add i32 %v{n}, %l{n}", n + 1)?;
        writeln!(out, "  store i32 %v{}, ptr %p{}, align 4", n + 1, n / 2)?;
    }
    Ok(())
}

fn one_value(out: &mut String, size: usize) -> std::fmt::Result {
    writeln!(out, "  %x = add i32 %v0, 0")?;
    for n in 0..size / 2 {
        writeln!(out, "  %u{n} = xor i32 %x, {n}\n  %v{} = add i32 %v{n}, %u{n}", n + 1)?;
    }
    writeln!(out, "  store i32 %v{}, ptr %p", size / 2)
}

fn diamonds(out: &mut String, size: usize) -> std::fmt::Result {
    writeln!(out, "  br label %b0\nb0:")?;
    for n in 0..size / 5 {
        let next = n + 1;
        writeln!(out, "  %c{n} = icmp slt i32 %v{n}, {n}\n  br i1 %c{n}, label %t{n}, label %b{next}")?;
        writeln!(out, "t{n}:\n  %w{n} = mul i32 %v{n}, 3\n  br label %b{next}")?;
        writeln!(out, "b{next}:\n  %v{next} = phi i32 [ %v{n}, %b{n} ], [ %w{n}, %t{n} ]")?;
    }
    writeln!(out, "  store i32 %v{}, ptr %p", size / 5)
}

fn one_exit(out: &mut String, size: usize) -> std::fmt::Result {
    let count = size / 3;
    writeln!(out, "  br label %b0")?;
    for n in 0..count {
        writeln!(out, "b{n}:\n  %v{} = mul i32 %v{n}, 5\n  %c{n} = icmp eq i32 %v{n}, {n}", n + 1)?;
        writeln!(out, "  br i1 %c{n}, label %exit, label %b{}", n + 1)?;
    }
    write!(out, "b{count}:\n  br label %exit\nexit:\n  %r = phi i32 [ 0, %b{count} ]")?;
    (0..count).try_for_each(|n| write!(out, ", [ %v{}, %b{n} ]", n + 1))?;
    writeln!(out, "\n  store i32 %r, ptr %p")
}

fn switch(out: &mut String, size: usize) -> std::fmt::Result {
    let count = size / 2;
    writeln!(out, "  switch i32 %v0, label %exit [")?;
    (0..count).try_for_each(|n| writeln!(out, "    i32 {}, label %b{n}", n * 13))?;
    writeln!(out, "  ]")?;
    (0..count).try_for_each(|n| writeln!(out, "b{n}:\n  store i32 {n}, ptr %p\n  br label %exit"))?;
    writeln!(out, "exit:")
}

fn nested_loops(out: &mut String, size: usize) -> std::fmt::Result {
    let depth = size / 8;
    writeln!(out, "  br label %h0\nh0:\n  br label %h1")?;
    for n in 1..=depth {
        writeln!(out, "h{n}:\n  %i{n} = phi i32 [ 0, %h{} ], [ %j{n}, %l{n} ]", n - 1)?;
        writeln!(out, "  %a{n} = getelementptr inbounds i32, ptr %p, i32 %i{n}\n  store i32 %v0, ptr %a{n}")?;
        writeln!(out, "  br label %{}", if n == depth { format!("l{n}") } else { format!("h{}", n + 1) })?;
    }
    for n in (1..=depth).rev() {
        writeln!(out, "l{n}:\n  %j{n} = add nsw i32 %i{n}, 1\n  %c{n} = icmp slt i32 %j{n}, %v0")?;
        writeln!(out, "  br i1 %c{n}, label %h{n}, label %l{}", n - 1)?;
    }
    writeln!(out, "l0:")
}

/// Blocks that each go on to the next or jump far away, so that no loop has one way in.
fn tangle(out: &mut String, size: usize) -> std::fmt::Result {
    let count = size / 3;
    writeln!(out, "  br label %b0")?;
    for n in 0..count {
        writeln!(out, "b{n}:\n  store volatile i32 {n}, ptr %p\n  %c{n} = icmp eq i32 %v0, {n}")?;
        writeln!(out, "  br i1 %c{n}, label %b{}, label %b{}", n + 1, n * 7919 % count)?;
    }
    writeln!(out, "b{count}:")
}

/// One loop that carries many values, each of which needs its neighbour.
fn loop_phis(out: &mut String, size: usize) -> std::fmt::Result {
    let count = size / 3;
    writeln!(out, "  br label %loop\nloop:")?;
    (0..count).try_for_each(|n| writeln!(out, "  %a{n} = phi i32 [ {n}, %entry ], [ %b{n}, %loop ]"))?;
    (0..count).try_for_each(|n| writeln!(out, "  %b{n} = add i32 %a{n}, %a{}", (n + 1) % count))?;
    writeln!(out, "  %again = icmp slt i32 %b0, %v0\n  br i1 %again, label %loop, label %exit\nexit:")?;
    (0..count).try_for_each(|n| writeln!(out, "  store volatile i32 %b{n}, ptr %p"))
}

/// Branches that are each constant once the one before has been folded.
fn dominoes(out: &mut String, size: usize) -> std::fmt::Result {
    writeln!(out, "  br label %b0\nb0:\n  %w0 = add i32 0, 0")?;
    for n in 0..size / 6 {
        let next = n + 1;
        writeln!(out, "  %c{n} = icmp eq i32 %w{n}, 0\n  br i1 %c{n}, label %b{next}, label %t{n}")?;
        writeln!(out, "t{n}:\n  br label %b{next}\nb{next}:\n  %w{next} = phi i32 [ 0, %b{n} ], [ %v0, %t{n} ]")?;
        writeln!(out, "  %v{next} = mul i32 %v{n}, %v0\n  store volatile i32 %v{next}, ptr %p")?;
    }
    writeln!(out, "  store i32 %w{}, ptr %p", size / 6)
}

/// Many variables, each written at the start and under a branch, and read after it, as unoptimised code does.
fn allocas(out: &mut String, size: usize) -> std::fmt::Result {
    let count = size / 8;
    (0..count).try_for_each(|n| writeln!(out, "  %s{n} = alloca i32\n  store i32 {n}, ptr %s{n}"))?;
    for n in 0..count {
        writeln!(out, "  %c{n} = icmp slt i32 %v{n}, {n}\n  br i1 %c{n}, label %t{n}, label %j{n}")?;
        writeln!(out, "t{n}:\n  store i32 %v{n}, ptr %s{n}\n  br label %j{n}")?;
        writeln!(out, "j{n}:\n  %l{n} = load i32, ptr %s{n}\n  %v{} = add i32 %v{n}, %l{n}", n + 1)?;
    }
    writeln!(out, "  store i32 %v{count}, ptr %p")
}
